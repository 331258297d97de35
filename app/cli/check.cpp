#include "cli/explanation_output.h"
#include "cli/scene_input.h"
#include "cli/solid_options.h"
#include "cli/table.h"

#include <graze/methods.h>

namespace graze::app {
namespace {

using ContactVisitor = std::function<void(const SpriteContact&)>;

/// The contacts that were asked for, and what is counted as they go by.
class ContactList {
public:
    ContactList(const World& world, const Arguments& arguments, std::optional<double> margin)
        : m_world(world), m_margin(margin), m_keepsPairs(arguments.has("explain"))
    {
        if (const QStringList operands = arguments.operands(); operands.size() == 3) {
            const SpriteId a = spriteNamed(world.scene(), operands[1]);
            const SpriteId b = spriteNamed(world.scene(), operands[2]);
            m_only = Pair{std::min(a, b), std::max(a, b)};
        }
    }

    void forEach(const ContactVisitor& visit)
    {
        const auto countAndVisit = [&](const SpriteContact& contact) {
            ++(contact.hit ? m_hits : m_near);
            if (m_keepsPairs && (m_pairs.empty() || m_pairs.back() != contact.pair)) {
                m_pairs.push_back(contact.pair);
            }
            visit(contact);
        };
        if (!m_only) {
            orFail(m_world.forEachContact(m_margin, countAndVisit));
            return;
        }
        const Method method = m_world.scene().settings.method;
        if (const auto problem = m_world.problem();
            problem && infoOf(method).usesPixels() && !m_world.measure(*m_only, method)) {
            throw Refusal(*problem);
        }
        if (m_keepsPairs) {
            m_pairs = {*m_only}; // A pair that was asked for by name is explained even when it is apart.
        }
        std::ranges::for_each(m_world.contacts(*m_only, m_margin), countAndVisit);
    }

    [[nodiscard]] const std::vector<Pair>& pairsToExplain() const { return m_pairs; }
    [[nodiscard]] int hits() const { return m_hits; }
    [[nodiscard]] int nearMisses() const { return m_near; }

private:
    const World& m_world;
    std::optional<double> m_margin;
    std::optional<Pair> m_only;
    bool m_keepsPairs = false;
    std::vector<Pair> m_pairs;
    int m_hits = 0;
    int m_near = 0;
};

void writeCheckJson(Output& output, const World& world, ContactList& contacts, bool explains)
{
    const Scene& scene = world.scene();
    JsonWriter json = jsonAnswer(output);
    json.field("method", methodId(scene.settings.method)).list("contacts", JsonWriter::Layout::Lines);
    contacts.forEach([&](const SpriteContact& contact) {
        json.object().field("a", scene.sprites[contact.pair.a].name).field("b", scene.sprites[contact.pair.b].name);
        json.field("hit", contact.hit).field("center_distance", contact.centerDistance).field("area", contact.area);
        if (infoOf(contact.method).usesColliders()) {
            json.field("a_collider", contact.colliderA).field("b_collider", contact.colliderB);
            json.field("depth", contact.depth).field("gap", contact.gap).field("normal", contact.normal);
        }
        json.end();
    });
    json.end();
    if (explains) {
        json.list("explanations", JsonWriter::Layout::Lines);
        for (const Pair pair : contacts.pairsToExplain()) {
            writeExplanation(json, scene, explain(world, pair));
        }
        json.end();
    }
    json.end();
}

std::vector<Table::Column> contactColumns(Method method, bool withMargin)
{
    constexpr auto right = Table::Align::Right;
    std::vector<Table::Column> columns{
        {Cli::tr("Sprite A")},    {Cli::tr("Sprite B")},     {Cli::tr("Center distance"), right},
        {Cli::tr("Area"), right}, {Cli::tr("Depth"), right}, {Cli::tr("Colliders"), right},
        {Cli::tr("Gap"), right},  {Cli::tr("State")}};
    if (!infoOf(method).usesColliders()) {
        columns.resize(infoOf(method).ignoresHeight ? 3 : 4);
    } else if (!withMargin) {
        columns.resize(6);
    }
    return columns;
}

void printCheckTable(Output& output, const World& world, ContactList& contacts, bool withMargin)
{
    const Scene& scene = world.scene();
    Table table(output, contactColumns(scene.settings.method, withMargin));
    contacts.forEach([&](const SpriteContact& contact) {
        table.add({printable(scene.sprites[contact.pair.a].name), printable(scene.sprites[contact.pair.b].name),
                   numberCell(contact.centerDistance), numberCell(contact.area.value_or(0)), numberCell(contact.depth),
                   std::to_string(contact.colliderA) + ", " + std::to_string(contact.colliderB),
                   numberCell(contact.gap), withMargin ? relationName(contact.relation).toStdString() : ""});
    });
    table.finish();
    const QString method = methodName(scene.settings.method);
    output.line(contacts.hits() == 0 ? Cli::tr("%1: no hits.").arg(method)
                                     : Cli::tr("%1: %n hit(s).", nullptr, contacts.hits()).arg(method));
    if (contacts.nearMisses() > 0) {
        output.line(Cli::tr("%n more pair(s) within the margin.", nullptr, contacts.nearMisses()));
    }
    for (const Pair pair : contacts.pairsToExplain()) {
        printExplanation(output, scene, explain(world, pair));
    }
}

ExitStatus checkFile(const Arguments& arguments, Output& output)
{
    const QStringList operands = arguments.operands();
    if (operands.size() == 2 || (operands.size() == 3 && operands[1] == operands[2])) {
        throw UsageError(
            Cli::tr("After the file, name two different sprites or none. “%1” is alone.").arg(operands[1]));
    }
    std::optional<double> margin = arguments.number("margin", 0, maxDistance);
    const Scene scene = openInput(arguments).scene;
    requireImagesForMethod(scene);
    if (margin && !infoOf(scene.settings.method).usesColliders()) {
        printWarning(Cli::tr("--margin only counts under the method shape."));
        margin.reset();
    }

    const World world(scene);
    ContactList contacts(world, arguments, margin);
    if (arguments.has("json")) {
        writeCheckJson(output, world, contacts, arguments.has("explain"));
    } else {
        printCheckTable(output, world, contacts, margin.has_value());
    }
    return arguments.has("fail-on-hit") && contacts.hits() > 0 ? ExitStatus::ConditionHolds : ExitStatus::Done;
}

} // namespace

Command checkCommand()
{
    return {.operands = "FILE [A B]",
            .maxOperands = 3,
            .summary = Cli::tr("List the hits in a scene, or between the sprites A and B."),
            .options =
                QList<QCommandLineOption>{
                    methodOption(),
                    {"margin", Cli::tr("Under shape, also list colliders whose gap is at most PX."), "PX"},
                    {"explain", Cli::tr("Show each test with its numbers, and all five verdicts.")},
                    {"fail-on-hit", Cli::tr("Exit with status 1 if anything hits.")}} +
                solidOptions(),
            .example = "level.graze --margin 4 --explain",
            .run = checkFile};
}

} // namespace graze::app
