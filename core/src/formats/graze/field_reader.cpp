#include "formats/graze/field_reader.h"

#include "formats/common/syntax.h"
#include "formats/common/text_file.h"
#include "scene/checks.h"

#include <bit>
#include <limits>

namespace graze {
namespace {

constexpr Cause notText{"not-text", GRAZE_TEXT("Problem", "Expected text in double quotes but found: %1")};
constexpr Cause notPoint{"not-a-point", GRAZE_TEXT("Problem", "Expected two numbers, such as [3, 4], but found: %1")};
constexpr Cause notColor{"not-a-color", GRAZE_TEXT("Problem", "Expected a color, such as \"#ff8800\", but found: %1")};
constexpr Cause notChoice{"not-a-choice", GRAZE_TEXT("Problem", "Expected one of %2 but found: %1")};
constexpr Cause notList{"not-a-list", GRAZE_TEXT("Problem", "Expected a list in [ ] but found: %1")};
constexpr Cause notObject{"not-an-object", GRAZE_TEXT("Problem", "Expected an object in { } but found: %1")};
constexpr Cause unknownKey{
    "unknown-key", GRAZE_TEXT("Problem", "The key “%1” is unknown here. It has no effect, and is kept when saving.")};
constexpr Cause unknownKeys{
    "unknown-key",
    GRAZE_TEXT("Problem",
               "The key “%1” is unknown in %2 places, starting here. It has no effect, and is kept when saving.")};
constexpr Cause moreWarnings{"more-warnings", GRAZE_TEXT("Problem", "%1 further warnings are not listed."),
                             "%1 further warning is not listed."};

constexpr std::size_t mostWarnings = 20;
constexpr std::size_t depthOfSprite = 2;

/// The first key that comes twice.
const std::string* repeatedKey(const std::vector<Extra>& extras)
{
    std::unordered_set<std::string_view> keys;
    const auto twice =
        std::ranges::find_if(extras, [&keys](const Extra& extra) { return !keys.insert(extra.key).second; });
    return twice == extras.end() ? nullptr : &twice->key;
}

} // namespace

JsonKind FieldReader::peek()
{
    const JsonKind kind = m_json.peek();
    m_valueAt = m_json.offset();
    return kind;
}

std::string_view FieldReader::scalar(Cause otherwise)
{
    const JsonKind kind = peek();
    if (kind == JsonKind::Array || kind == JsonKind::Object || kind == JsonKind::Null) {
        failValue(otherwise);
    }
    return m_json.scalar();
}

double FieldReader::number()
{
    const std::string_view spelling = scalar(notNumber);
    if (const std::optional<double> plain = parsePlainNumber(spelling)) {
        return *plain;
    }
    const std::optional<double> tolerated = parseNumber(spelling);
    if (!tolerated) {
        failValue(notNumber);
    }
    return tolerated.value_or(0);
}

int FieldReader::integer()
{
    constexpr double largest = std::numeric_limits<int>::max();
    const double value = number();
    if (value != std::trunc(value)) {
        failValue(notWhole);
    } else if (std::abs(value) > largest) {
        fail(outOfRange, {numberText(value), numberText(-largest), numberText(largest)});
    } else {
        return static_cast<int>(value);
    }
    return 0;
}

bool FieldReader::flag()
{
    const std::optional<bool> value = parseFlag(scalar(notFlag));
    if (!value) {
        failValue(notFlag);
    }
    return value.value_or(false);
}

std::string_view FieldReader::text()
{
    if (peek() == JsonKind::Flag) {
        failValue(notText);
    }
    return scalar(notText);
}

std::string FieldReader::string()
{
    if (peek() != JsonKind::String) {
        failValue(notText);
    }
    return std::string(m_json.scalar());
}

bool FieldReader::strictFlag()
{
    if (peek() != JsonKind::Flag) {
        failValue(notFlag);
    }
    return flag();
}

Vec2 FieldReader::point()
{
    bool isPair = peek() == JsonKind::Array;
    const std::size_t start = m_valueAt;
    Vec2 value;
    if (isPair) {
        m_json.enter();
        for (double* part : {&value.x, &value.y}) {
            isPair = isPair && m_json.nextItem();
            *part = isPair ? number() : 0;
        }
    }
    m_valueAt = start;
    if (!isPair || m_json.nextItem()) {
        failValue(notPoint);
    }
    return value;
}

Color FieldReader::color()
{
    const bool isString = peek() == JsonKind::String;
    const std::optional<Color> value = isString ? parseColor(m_json.scalar()) : std::nullopt;
    if (!value) {
        failValue(notColor);
    }
    return value.value_or(Color{});
}

int FieldReader::choiceNumber(Names names)
{
    const int found = peek() == JsonKind::String ? findWord(names, m_json.scalar()) : -1;
    if (found >= 0) {
        return found;
    }
    std::string choices;
    for (const std::string_view name : names) {
        choices.append(choices.empty() ? "" : ", ").append(name);
    }
    failValue(notChoice, {choices});
    return 0;
}

bool FieldReader::enter(JsonKind kind)
{
    const bool isRightKind = peek() == kind;
    if (m_path.size() == depthOfSprite) {
        m_spriteAt = m_valueAt;
    }
    if (isRightKind) {
        m_json.enter();
    } else {
        failValue(kind == JsonKind::Array ? notList : notObject);
    }
    return isRightKind;
}

bool FieldReader::skipNull()
{
    if (peek() != JsonKind::Null) {
        return false;
    }
    m_json.scalar();
    return true;
}

int FieldReader::nextKnownKey(Members& members)
{
    while (const auto key = m_json.nextKey()) {
        const int number = members.keys.find(*key);
        m_mayBeOwn = m_allowsOwnKeys && members.keys.isNewer(number) && !key->starts_with(reservedPrefix);
        const bool isOwn = m_mayBeOwn && (*key != members.keys.names[number] || (members.seen & bits(number)) != 0 ||
                                          peek() == JsonKind::Null);
        if (number < 0 || isOwn) {
            keep(members, std::string(*key));
        } else if ((members.seen & bits(number)) != 0) {
            failTwice(members.keys.names[number]);
        } else {
            members.seen |= bits(number);
            if (!skipNull()) {
                members.given |= bits(number);
                return number;
            }
        }
    }
    return -1;
}

void FieldReader::keep(Members& members, std::string key)
{
    if (isSameWord(key, propertiesKey)) {
        key = propertiesKey;
    } else if (key != schemaKey) {
        m_valueAt = m_json.keyOffset();
        warn(unknownKey, unknownKeys, key);
    }
    members.extras.push_back({std::move(key), {}});
    m_json.copy(members.extras.back().json);
}

void FieldReader::keepMisfit(Members& members, int number)
{
    members.seen &= ~bits(number);
    members.given &= ~bits(number);
    keep(members, std::string(members.keys.names[number]));
}

void FieldReader::disown(Kept& kept, const KeySet& keys, int number, std::size_t offset)
{
    std::vector<Extra> extras = *kept.extras;
    extras.push_back({std::string(keys.names[number]), {}});
    JsonReader(m_json.text(), offset).copy(extras.back().json);
    m_valueAt = offset;
    warn(unknownKey, unknownKeys, extras.back().key);
    kept = {.given = kept.given & ~bits(number), .extras = std::move(extras)};
}

Kept FieldReader::finish(Members& members)
{
    m_valueAt = members.start - 1;
    if (const std::uint32_t missing = members.keys.required & ~members.given; missing != 0) {
        fail(missingKey, {std::string(members.keys.names[std::countr_zero(missing)])});
    }
    if (members.extras.empty()) {
        return {.given = members.given};
    }
    if (const std::string* key = members.extras.size() > 1 ? repeatedKey(members.extras) : nullptr) {
        fail(keyTwice, {excerpt(*key)});
    }
    return {.given = members.given, .extras = std::move(members.extras)};
}

void FieldReader::fail(Cause cause, std::vector<std::string> arguments)
{
    if (!m_json.problem()) {
        m_json.fail({cause, std::move(arguments), place()}, m_valueAt);
    }
}

void FieldReader::failTwice(std::string_view key)
{
    m_valueAt = m_json.keyOffset();
    fail(keyTwice, {excerpt(key)});
}

void FieldReader::failValue(Cause cause, std::vector<std::string> moreArguments)
{
    if (m_json.problem()) {
        return;
    }
    JsonReader value(m_json.text(), m_valueAt);
    value.skip();
    if (const std::optional<Problem>& broken = value.problem(); broken && m_json.offset() == m_valueAt) {
        // What is no JSON at all is better explained by its own mistake, such as a curly quote.
        m_json.skip();
        return;
    }
    const std::string_view spelling = m_json.text().substr(m_valueAt, value.offset() - m_valueAt);
    if (const auto swallowed = spelling.starts_with('"') ? curlyQuoteIn(spelling) : std::nullopt) {
        m_json.fail(*swallowed, m_valueAt);
    }
    moreArguments.insert(moreArguments.begin(), excerpt(spelling));
    fail(cause, std::move(moreArguments));
}

void FieldReader::warn(Cause cause, Cause repeated, std::string_view argument)
{
    const auto known = std::ranges::find_if(m_warnings, [&](const Warning& warning) {
        return warning.first.arguments.front() == argument && std::string_view(warning.first.cause.code) == cause.code;
    });
    if (known != m_warnings.end()) {
        ++known->count;
    } else if (m_warnings.size() == mostWarnings) {
        ++m_unlistedWarnings;
    } else {
        m_warnings.push_back({{cause, {std::string(argument)}, place()}, repeated});
        m_warnings.back().first.place.line = lineAt(m_json.text(), m_valueAt);
    }
}

std::vector<Problem> FieldReader::warnings() const
{
    std::vector<Problem> all;
    for (const Warning& warning : m_warnings) {
        all.push_back(warning.first);
        if (warning.count > 1) {
            all.back().cause = warning.repeated;
            all.back().arguments.push_back(std::to_string(warning.count));
        }
    }
    if (m_unlistedWarnings > 0) {
        all.push_back({moreWarnings, {std::to_string(m_unlistedWarnings)}});
    }
    return all;
}

Place FieldReader::place() const
{
    Place where;
    std::span<const Step> steps = m_path;
    const std::string_view section = steps.size() >= depthOfSprite ? steps.front().key : "";
    if (section == "assets") {
        where.asset = steps[1].key;
    } else if (JsonReader sprite(m_json.text(), m_spriteAt); section == "sprites" && sprite.findKey("name")) {
        // The name may come after the key that is at fault.
        where.sprite = sprite.peek() == JsonKind::Null ? "" : sprite.scalar();
    }
    if (!where.asset.empty() || !where.sprite.empty()) {
        steps = steps.subspan(depthOfSprite);
    }
    for (const Step& step : steps) {
        if (step.index >= 0) {
            where.key += '[' + std::to_string(step.index) + ']';
        } else {
            where.key.append(where.key.empty() ? "" : ".").append(step.key);
        }
    }
    return where;
}

std::vector<std::string> readStrings(FieldReader& in)
{
    std::vector<std::string> strings;
    in.list([&] { strings.push_back(in.string()); });
    return strings;
}

} // namespace graze
