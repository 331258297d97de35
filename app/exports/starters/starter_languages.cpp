#include "exports/starters/starter.h"

#include <array>

namespace graze::app {
namespace {

constexpr StarterLanguage cppStarter{
    .id = "cpp",
    .name = "C++",
    .suffix = "cpp",
    .comment = "//",
    .frame = R"(@about
#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>

@types@task
bool hits(@parameters)
{
    @fill
    return false;
}

@rest

float readNumber()
{
    float number = 0;
    std::cin >> number;
    return number;
}

@readersint main()
{
    while (!(std::cin >> std::ws).eof() && std::cin) {
        const auto a = @readA;
        const auto b = @readB;
        std::cout << (hits(a, b) ? 1 : 0) << std::endl;
    }
}
)",
    .point = {"Point %1", "readPoint()", "struct Point {\n    float x, y;\n};",
              "Point readPoint()\n{\n    return {readNumber(), readNumber()};\n}"},
    .rect = {"Rect %1", "readRect()", "struct Rect {\n    float x, y, width, height;\n};",
             "Rect readRect()\n{\n    return {readNumber(), readNumber(), readNumber(), readNumber()};\n}"},
    .circle = {"Circle %1", "readCircle()", "struct Circle {\n    float x, y, radius;\n};",
               "Circle readCircle()\n{\n    return {readNumber(), readNumber(), readNumber()};\n}"},
    .polygon = {"const Polygon& %1", "readPolygon()", "using Polygon = std::vector<Point>;", R"(Polygon readPolygon()
{
    Polygon polygon(static_cast<int>(readNumber()));
    for (Point& point : polygon) {
        point = readPoint();
    }
    return polygon;
})"}};

constexpr StarterLanguage csharpStarter{
    .id = "csharp",
    .name = "C#",
    .suffix = "cs",
    .comment = "//",
    .frame = R"(@about
using System;
using System.Collections.Generic;
using System.Globalization;

static class Program
{
@types    @task
    static bool Hits(@parameters)
    {
        @fill
        return false;
    }

    @rest

    static Queue<string> words = new Queue<string>();

    static float ReadNumber()
    {
        return float.Parse(words.Dequeue(), CultureInfo.InvariantCulture);
    }

@readers    static void Main()
    {
        for (var line = Console.ReadLine(); line != null; line = Console.ReadLine())
        {
            words = new Queue<string>(line.Split(' '));
            Console.WriteLine(Hits(@readA, @readB) ? 1 : 0);
        }
    }
}
)",
    .point = {"Point %1", "ReadPoint()", "    struct Point { public float x, y; }", R"(    static Point ReadPoint()
    {
        return new Point { x = ReadNumber(), y = ReadNumber() };
    })"},
    .rect = {"Rect %1", "ReadRect()", "    struct Rect { public float x, y, width, height; }",
             R"(    static Rect ReadRect()
    {
        return new Rect { x = ReadNumber(), y = ReadNumber(), width = ReadNumber(), height = ReadNumber() };
    })"},
    .circle = {"Circle %1", "ReadCircle()", "    struct Circle { public float x, y, radius; }",
               R"(    static Circle ReadCircle()
    {
        return new Circle { x = ReadNumber(), y = ReadNumber(), radius = ReadNumber() };
    })"},
    .polygon = {"Point[] %1", "ReadPolygon()", "", R"(    static Point[] ReadPolygon()
    {
        var polygon = new Point[(int)ReadNumber()];
        for (int i = 0; i < polygon.Length; i++)
        {
            polygon[i] = ReadPoint();
        }
        return polygon;
    })"}};

constexpr StarterLanguage pythonStarter{
    .id = "python",
    .name = "Python",
    .suffix = "py",
    .comment = "#",
    .frame = R"(@about
import math
import sys
from collections import namedtuple

@types
@task
def hits(@parameters):
    @fill
    return False


@rest

@readers
for line in sys.stdin:
    numbers = map(float, line.split())
    print(hits(@readA, @readB), flush=True)
)",
    .point = {"%1", "read_point(numbers)", R"(Point = namedtuple("Point", "x y"))",
              "def read_point(numbers):\n    return Point(next(numbers), next(numbers))"},
    .rect = {"%1", "read_rect(numbers)", R"(Rect = namedtuple("Rect", "x y width height"))",
             "def read_rect(numbers):\n    return Rect(next(numbers), next(numbers), next(numbers), next(numbers))"},
    .circle = {"%1", "read_circle(numbers)", R"(Circle = namedtuple("Circle", "x y radius"))",
               "def read_circle(numbers):\n    return Circle(next(numbers), next(numbers), next(numbers))"},
    .polygon = {"%1", "read_polygon(numbers)", "",
                "def read_polygon(numbers):\n    return [read_point(numbers) for _ in range(int(next(numbers)))]"}};

constexpr StarterLanguage javaScriptStarter{
    .id = "javascript",
    .name = "JavaScript",
    .suffix = "js",
    .comment = "//",
    .frame = R"(@about

@task
function hits(@parameters) {
  @fill
  return false;
}

@rest

@readerslet input = "";
process.stdin.on("data", (text) => (input += text));
process.stdin.on("end", () => {
  for (const line of input.split("\n").filter((each) => each.trim())) {
    const numbers = line.split(" ").map(Number);
    const next = () => numbers.shift();
    console.log(hits(@readA, @readB));
  }
});
)",
    .point = {"%1", "readPoint(next)", "", "function readPoint(next) {\n  return { x: next(), y: next() };\n}"},
    .rect = {"%1", "readRect(next)", "",
             "function readRect(next) {\n  return { x: next(), y: next(), width: next(), height: next() };\n}"},
    .circle = {"%1", "readCircle(next)", "",
               "function readCircle(next) {\n  return { x: next(), y: next(), radius: next() };\n}"},
    .polygon = {"%1", "readPolygon(next)", "",
                "function readPolygon(next) {\n  return Array.from({ length: next() }, () => readPoint(next));\n}"}};

constexpr StarterLanguage luaStarter{
    .id = "lua",
    .name = "Lua",
    .suffix = "lua",
    .comment = "--",
    .frame = R"(@about

@task
local function hits(@parameters)
    @fill
    return false
end

@rest

@readersio.stdout:setvbuf("line")
for line in io.lines() do
    local words = line:gmatch("%S+")
    local function number()
        return tonumber(words())
    end
    local a = @readA
    local b = @readB
    print((hits(a, b)))
end
)",
    .point = {"%1", "readPoint(number)", "",
              "local function readPoint(number)\n    return {x = number(), y = number()}\nend"},
    .rect = {"%1", "readRect(number)", "", R"(local function readRect(number)
    return {x = number(), y = number(), width = number(), height = number()}
end)"},
    .circle = {"%1", "readCircle(number)", "",
               "local function readCircle(number)\n    return {x = number(), y = number(), radius = number()}\nend"},
    .polygon = {"%1", "readPolygon(number)", "", R"(local function readPolygon(number)
    local polygon = {}
    for i = 1, number() do
        polygon[i] = readPoint(number)
    end
    return polygon
end)"}};

constexpr std::array starterTable{cppStarter, csharpStarter, pythonStarter, javaScriptStarter, luaStarter};

} // namespace

std::span<const StarterLanguage> starterLanguages()
{
    return starterTable;
}

} // namespace graze::app
