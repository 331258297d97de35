cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

if(GRAZE_URL)
    include(FetchContent)
    FetchContent_Declare(graze GIT_REPOSITORY ${GRAZE_URL} GIT_TAG ${GRAZE_TAG})
    FetchContent_MakeAvailable(graze)
else()
    find_package(graze 1 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE graze::core)
