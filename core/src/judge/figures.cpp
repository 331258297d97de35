#include "judge/figures.h"

#include <graze/experimental/basics.h>
#include <graze/experimental/cause.h>
#include <graze/polygon.h>

#include <array>

namespace graze::judge {
namespace {

constexpr Cause unevenAnswers{"uneven-answers", GRAZE_TEXT("Problem", "There is not one answer for each case.")};

constexpr auto exerciseTable = std::to_array<ExerciseInfo>({
    {Exercise::RectRect, "rect-rect", "x y width height x y width height", Figure::Kind::Rect, Figure::Kind::Rect},
    {Exercise::CircleCircle, "circle-circle", "x y radius x y radius", Figure::Kind::Circle, Figure::Kind::Circle},
    {Exercise::CircleRect, "circle-rect", "x y radius x y width height", Figure::Kind::Circle, Figure::Kind::Rect},
    {Exercise::PolygonPolygon, "polygon-polygon", "n x y … m x y …", Figure::Kind::Polygon, Figure::Kind::Polygon},
    {Exercise::PointPolygon, "point-polygon", "x y n x y …", Figure::Kind::Point, Figure::Kind::Polygon},
});

double magnitudeOf(const Figure& figure)
{
    double largest = 0;
    forEachNumber(figure, [&](double number) { largest = std::max(largest, std::abs(number)); });
    return largest;
}

} // namespace

std::span<const ExerciseInfo> exercises()
{
    return exerciseTable;
}

const ExerciseInfo& infoOf(Exercise exercise)
{
    return exerciseTable.at(static_cast<std::size_t>(exercise));
}

std::string lineOf(const Case& subject)
{
    std::string line;
    const auto add = [&line](double number) {
        appendNumber(line, number == 0 ? 0 : number); // Never "-0".
        line += ' ';
    };
    for (const Figure* figure : {&subject.a, &subject.b}) {
        if (figure->kind == Figure::Kind::Polygon) {
            add(static_cast<double>(figure->points.size()));
        }
        forEachNumber(*figure, add);
    }
    line.pop_back();
    return line;
}

Box boxOf(const Figure& figure)
{
    const Vec2 at = figure.points.front();
    switch (figure.kind) {
    case Figure::Kind::Rect: return {at.x, at.y, at.x + figure.sizes[0], at.y + figure.sizes[1]};
    case Figure::Kind::Circle: return grown(boxAt(at), figure.sizes[0]);
    case Figure::Kind::Point:
    case Figure::Kind::Polygon: break;
    }
    return boundsOfPoints(figure.points);
}

std::vector<Vec2> outlineOf(const Figure& figure)
{
    if (figure.kind != Figure::Kind::Rect) {
        return figure.points;
    }
    const Box box = boxOf(figure);
    return {{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
}

double magnitudeOf(const Case& subject)
{
    return std::max(magnitudeOf(subject.a), magnitudeOf(subject.b));
}

bool isWellFormed(const Figure& figure, Exercise exercise)
{
    if (figure.kind != Figure::Kind::Polygon) {
        return std::ranges::all_of(figure.sizes, [](double size) { return size >= 1; });
    }
    // A float sum of products of coordinates, such as the area that tells the winding, errs by far less than this.
    const double leastTurn = 1 + 1e-5 * magnitudeOf(figure) * magnitudeOf(figure);
    const std::vector<Vec2>& points = figure.points;
    const std::size_t count = points.size();
    std::size_t clockwise = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 edge = points[(i + 1) % count] - points[i];
        const double turn = cross(edge, points[(i + 2) % count] - points[(i + 1) % count]);
        if (length(edge) < 1 || std::abs(turn) < leastTurn) {
            return false;
        }
        clockwise += turn > 0 ? 1 : 0;
    }
    if (exercise == Exercise::PolygonPolygon && clockwise != 0 && clockwise != count) {
        return false;
    }
    const Polygon polygon{points};
    return count == 3 || (!faultOf(polygon) && !touchesItself(polygon));
}

void shift(Figure& figure, Vec2 by)
{
    for (Vec2& point : figure.points) {
        point = point + by;
    }
}

void shift(Case& subject, Vec2 by)
{
    shift(subject.a, by);
    shift(subject.b, by);
}

Result<std::vector<bool>> ask(const Answerer& answer, std::span<const Case> cases)
{
    std::vector<std::string> lines;
    lines.reserve(cases.size());
    for (const Case& subject : cases) {
        lines.push_back(lineOf(subject));
    }
    Result<std::vector<bool>> answers = answer(lines);
    if (answers && answers->size() != lines.size()) {
        return refusal(unevenAnswers);
    }
    return answers;
}

} // namespace graze::judge
