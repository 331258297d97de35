#include <graze/experimental/cause.h>
#include <graze/job.h>

#include <string_view>

namespace graze {
namespace {

constexpr Cause workCancelled{"cancelled", GRAZE_TEXT("Problem", "The work was canceled.")};

} // namespace

tl::unexpected<Problem> cancellation()
{
    return refusal(workCancelled);
}

bool isCancellation(const Problem& problem)
{
    return std::string_view(problem.cause.code) == workCancelled.code;
}

} // namespace graze
