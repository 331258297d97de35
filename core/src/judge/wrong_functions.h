#pragma once

#include <graze/experimental/judge.h>

namespace graze::judge {

/// One way to make a mistake.
struct WrongFunction {
    const Mistake* mistake = nullptr;
    std::function<double(const Case&)> gap; ///< As in `gaps.h`.

    /// None where rounding, or the choice of < or <=, decides.
    [[nodiscard]] std::optional<bool> answer(const Case& subject) const;
    /// Whichever way those go, and not by a touch.
    [[nodiscard]] bool fails(const Case& subject) const;
};

class WrongFunctions {
public:
    explicit WrongFunctions(Exercise exercise);

    [[nodiscard]] const std::vector<WrongFunction>& all() const { return m_all; }
    void add(const Mistake& mistake, std::function<double(const Case&)> gap)
    {
        m_all.push_back({&mistake, std::move(gap)});
    }
    /// The right function, given numbers that `misread` has changed.
    void addMisreading(const Mistake& mistake, const std::function<void(Case&)>& misread);

private:
    std::vector<WrongFunction> m_all;
};

void addRectMistakes(WrongFunctions& list);
void addCircleMistakes(WrongFunctions& list);
void addCircleRectMistakes(WrongFunctions& list);
/// Those that rectangles and convex polygons share.
void addOutlineMistakes(WrongFunctions& list);
void addAxisMistakes(WrongFunctions& list);
void addPointMistakes(WrongFunctions& list);

} // namespace graze::judge
