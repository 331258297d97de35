#include "detect/method.h"

namespace graze {

std::optional<AssetFootprint> MethodRules::assetFootprint(const Shared<Asset>& /*asset*/,
                                                          const BodyStore& /*bodies*/) const
{
    return std::nullopt;
}

std::optional<Problem> MethodRules::problem(const Question& /*question*/) const
{
    return std::nullopt;
}

std::optional<double> MethodRules::separation(const Question& question) const
{
    const std::optional<SpriteContact> contact = measure(question);
    return contact ? std::optional(contact->gap - contact->depth) : std::nullopt;
}

void MethodRules::forEachContact(const Question& question, std::optional<double> /*margin*/,
                                 const ContactVisitor& visit) const
{
    if (std::optional<SpriteContact> contact = measure(question); contact && contact->hit) {
        contact->area = area(question, *contact);
        visit(*contact);
    }
}

std::size_t MethodRules::countContacts(const Question& question, std::optional<double> /*margin*/,
                                       std::size_t /*enough*/) const
{
    return test(question) == Answer::Hit ? 1 : 0;
}

} // namespace graze
