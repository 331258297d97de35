#pragma once

#include "formats/template/escapes.h"
#include "formats/template/parts.h"
#include "formats/template/value.h"

#include <graze/job.h>

namespace graze {

/// Unlike the Mustache library's own renderer, it refuses a name that the model lacks, with the line, and needs only
/// one item of each list at a time. Throws `Cancelled`.
[[nodiscard]] Result<std::string> fillTemplate(const std::vector<TemplatePart>& parts, const TemplateValue& model,
                                               Escape escape, const Job& job);

} // namespace graze
