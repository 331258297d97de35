#pragma once

#include "lab/subjects.h"

#include <array>

namespace graze {

struct Responder {
    SpriteId sprite = 0;
    Vec2 velocity;
    double inverseMass = 0;
    double restitution = 1;
};

/// The two sides of a response, in the roles that the stepper gives them. Where only one responds, it is the second.
struct Responders {
    std::array<Responder, 2> sides;
    Contact contact;
};

[[nodiscard]] Result<Responders> respondersOf(const World& world, const TraceInput& input, Notes& notes);

} // namespace graze
