#pragma once

#include <cstddef>
#include <cstdint>

namespace graze::limits {

inline constexpr double coordinate = 1e7; ///< Also for sizes, scaled ones too.
inline constexpr std::size_t sprites = 2'000'000;
inline constexpr std::size_t polygonPoints = 4096;
inline constexpr int frames = 1'000'000; ///< In one asset.
inline constexpr int imageSide = 16384;
inline constexpr std::uint64_t fileBytes = 512ULL << 20;
inline constexpr int nesting = 64;
inline constexpr std::size_t contacts = 10'000'000;
inline constexpr std::uint64_t sharedPixels = 1ULL << 32;
inline constexpr std::uint64_t auditPositions = 1ULL << 28;
inline constexpr std::size_t sequenceFrames = 65'535; ///< Of an Aseprite file, an animated image or a folder's asset.
inline constexpr std::uint64_t imagePixels = 1ULL << 28; ///< Also of a cel, and of all the pictures in a folder.
inline constexpr std::uint64_t layerPixels = 1ULL << 30; ///< Drawn to make all the frames of one file.
inline constexpr std::size_t folderEntries = 100'000;    ///< In a folder of frames, with its subfolders.
inline constexpr int folderDepth = 3;                    ///< Levels of subfolders that are read.

} // namespace graze::limits
