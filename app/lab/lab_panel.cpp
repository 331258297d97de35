#include "lab/lab_panel.h"

#include "document/stepper.h"
#include "document/transaction.h"
#include "lab/cost_chart.h"
#include "lab/sheet_part.h"
#include "panels/property_fields.h"
#include "panels/why_panel.h"
#include "widgets/copy_code_button.h"
#include "widgets/localize.h"
#include "widgets/sizing.h"
#include "words/trace_text.h"

#include <graze/experimental/programs.h>

#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QStandardItemModel>
#include <QVBoxLayout>

namespace graze::app {
namespace {

/// The slider of the cell size is logarithmic.
constexpr double notchesPerDoubling = 12;

} // namespace

LabPanel::LabPanel(Workspace& workspace, CanvasView& canvas)
    : Panel(workspace), m_overlay(workspace), m_algorithms(new QComboBox), m_pin(makePinButton(workspace)),
      m_notes(makeParagraph()), m_chart(new CostChart(workspace))
{
    Stepper& stepper = workspace.stepper();
    canvas.addOverlay(&m_overlay);
    nameWidget(m_algorithms, Text::tr("Algorithm"));
    m_algorithms->setMaxVisibleItems(30);
    m_algorithms->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    onLanguage(m_algorithms, [this] { listAlgorithms(); });
    connect(m_algorithms, &QComboBox::activated, this, [this, &stepper](int row) {
        stepper.setAlgorithm(static_cast<Algorithm>(m_algorithms->itemData(row).toInt()));
    });
    m_copy = new CopyCodeButton(workspace, [&stepper] { return stepper.input(); });
    m_errorMap = makeButton(Text::tr("Compare with the Error Map"), [] {});
    m_notes->setForegroundRole(QPalette::PlaceholderText);
    m_notes->setContentsMargins(6, 0, 6, 0);
    makeSheetParts();

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_algorithms, 1);
    heading->addWidget(m_pin);
    heading->addWidget(m_copy);
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_code, m_values, m_notes, makeCellSizeRow(), makeMassFields()}) {
        column->addWidget(part);
    }
    column->addWidget(m_secondView, 3);
    column->addWidget(m_tableArea, 2);
    column->addWidget(m_chart, 3);
    column->addWidget(m_errorMap);
    column->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 4);
    layout->addLayout(heading);
    layout->addWidget(makeScroller(body), 1);
}

void LabPanel::listAlgorithms()
{
    m_algorithms->clear();
    std::optional<AlgorithmInfo::Family> family;
    for (const AlgorithmInfo& info : algorithms()) {
        if (std::exchange(family, info.family) != info.family) {
            m_algorithms->addItem(familyName(info.family));
            static_cast<QStandardItemModel*>(m_algorithms->model())->item(m_algorithms->count() - 1)->setEnabled(false);
        }
        m_algorithms->addItem(QStringLiteral("   ") + algorithmName(info.algorithm), static_cast<int>(info.algorithm));
    }
}

void LabPanel::makeSheetParts()
{
    m_code = new SheetPart(workspace(), Text::tr("Code"),
                           [](const TraceSheet& sheet, QPainter& painter) { sheet.paintCode(painter); });
    m_code->setMeasure(&TraceSheet::codeHeight);
    m_values = new SheetPart(workspace(), Text::tr("Values"),
                             [](const TraceSheet& sheet, QPainter& painter) { sheet.paintValues(painter); });
    m_values->setMeasure(&TraceSheet::valuesHeight);
    m_secondView =
        new SheetPart(workspace(), Text::tr("Second view"), [this](const TraceSheet& sheet, QPainter& painter) {
            // The algorithm may have changed before this panel has caught up.
            if (workspace().stepper().trace()->secondView) {
                sheet.paintSecondView(painter, m_secondView->height());
            }
        });
    keepScaled(m_secondView, &QWidget::setMinimumHeight, 110);

    m_rows = new SheetPart(workspace(), Text::tr("Table"), [this](const TraceSheet& sheet, QPainter& painter) {
        sheet.paintTable(painter, m_table, m_tableArea->viewport()->rect().translated(-m_rows->pos()));
    });
    m_rows->setMeasure([this](const TraceSheet& sheet) { return sheet.tableHeight(m_table); });
    m_rows->onClick([this](const TraceSheet& sheet, QPointF at) {
        const std::optional<std::size_t> row = sheet.rowAt(m_table, at.y());
        if (!row || at.y() + m_rows->y() < sheet.rowHeight()) {
            return;
        }
        if (!workspace().stepper().shot()) {
            workspace().stepper().goTo(m_table.rows[*row].step.value_or(lastStep));
        } else if (const auto sprite =
                       document().scene().find(std::get<std::string>(m_table.rows[*row].cells.front()))) {
            workspace().stepper().aimAt(*sprite);
        }
    });
    m_tableArea = new QScrollArea;
    m_tableArea->setFrameShape(QFrame::NoFrame);
    m_tableArea->setWidgetResizable(true);
    m_tableArea->setFocusPolicy(Qt::NoFocus);
    m_tableArea->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_tableArea->setWidget(m_rows);
    connect(m_tableArea->verticalScrollBar(), &QScrollBar::valueChanged, m_rows, qOverload<>(&QWidget::update));
    keepScaled(m_tableArea, &QWidget::setMinimumHeight, 72);
}

QWidget* LabPanel::makeCellSizeRow()
{
    m_cellRow = new QWidget;
    m_cellLabel = makeLabel();
    keepScaled(m_cellLabel, &QWidget::setMinimumWidth, 150);
    m_cellSlider = new QSlider(Qt::Horizontal);
    m_cellSlider->setFocusPolicy(Qt::TabFocus);
    m_cellSlider->setRange(2 * int(notchesPerDoubling), 10 * int(notchesPerDoubling));
    nameWidget(m_cellSlider, Text::tr("The grid's cell size"));
    connect(m_cellSlider, &QSlider::valueChanged, this, [this](int notch) {
        workspace().stepper().setCellSize(std::round(std::exp2(notch / notchesPerDoubling)));
    });
    auto* row = new QHBoxLayout(m_cellRow);
    row->setContentsMargins(6, 0, 6, 0);
    row->addWidget(m_cellLabel);
    row->addWidget(m_cellSlider, 1);
    return m_cellRow;
}

QWidget* LabPanel::makeMassFields()
{
    m_masses = new Form;
    connect(m_masses, &Form::message, &workspace(), &Workspace::message);
    const Stepper& stepper = workspace().stepper();
    const auto addRow = [&](const Text& label, double Motion::*member, double step) {
        m_masses->row(Text::tr("%1 of a, b").arg(label), [this, &stepper] {
            return stepper.algorithm() == Algorithm::Impulse && stepper.pair() && !workspace().player().walker();
        });
        for (const auto side : {&Pair::a, &Pair::b}) {
            const auto get = [this, &stepper, side, member] {
                return (*document().sprite((*stepper.pair()).*side).motion).*member;
            };
            const auto set = [this, &stepper, side, member, label](double value) {
                Transaction edit(document());
                edit.editSprite((*stepper.pair()).*side, [&](Sprite& sprite) {
                    Motion motion = *sprite.motion;
                    motion.*member = value;
                    sprite.motion = motion;
                });
                edit.commit(changeOf(label));
            };
            m_masses->number(
                Text::tr("%1 of %2", "a field of a sprite").arg(label).arg(QString(side == &Pair::a ? u'a' : u'b')),
                get, set, step);
        }
    };
    addRow(Text::tr("Mass"), &Motion::mass, 1);
    addRow(Text::tr("Restitution"), &Motion::restitution, 0.1);
    return m_masses;
}

void LabPanel::refreshTable(const Trace* trace)
{
    const Stepper& stepper = workspace().stepper();
    m_table = {};
    if (trace != nullptr) {
        m_table = tableToShow(workspace().scene(), *stepper.input(), *trace, stepper.hits());
    }
    m_tableArea->setVisible(!m_table.headers.empty());
    m_rows->refresh();
    if (const std::optional<TraceSheet> sheet = m_rows->sheet()) {
        const std::optional<std::size_t> row = sheet->currentRow(m_table);
        if (std::exchange(m_currentRow, row) != row && row) {
            m_tableArea->ensureVisible(0, int((double(*row) + 1.5) * sheet->rowHeight()), 0,
                                       int(1.5 * sheet->rowHeight()));
        }
    }
}

void LabPanel::refresh()
{
    const Stepper& stepper = workspace().stepper();
    const Trace* trace = stepper.trace();
    const Algorithm algorithm = stepper.algorithm();
    m_algorithms->setCurrentIndex(m_algorithms->findData(static_cast<int>(algorithm)));
    m_pin->setVisible(infoOf(algorithm).subject != AlgorithmInfo::Subject::Crowd);
    m_pin->setChecked(workspace().pinned().has_value());
    m_copy->setVisible(hasProgram(algorithm));
    m_copy->setEnabled(trace != nullptr);
    m_errorMap->setVisible(algorithm == Algorithm::Minkowski && trace != nullptr);

    QStringList notes;
    for (const Sentence& note : trace != nullptr ? trace->notes : std::vector<Sentence>()) {
        notes << sentenceText(note, workspace().scene().settings);
    }
    m_notes->setText(notes.join(u' '));
    m_notes->setVisible(!notes.isEmpty());
    m_secondView->setVisible(trace != nullptr && trace->secondView);
    for (SheetPart* part : {m_code, m_values, m_secondView}) {
        part->refresh();
    }
    refreshTable(trace);

    m_masses->setVisible(algorithm == Algorithm::Impulse);
    m_masses->refresh();
    m_cellRow->setVisible(algorithm == Algorithm::Grid && trace != nullptr);
    if (trace != nullptr && trace->cellSize > 0) {
        m_cellLabel->setText(Text::tr("Cell size: %1 px").arg(valueText(trace->cellSize, {})));
        const QSignalBlocker quiet(m_cellSlider);
        if (const int notch = qRound(std::log2(trace->cellSize) * notchesPerDoubling);
            stepper.cellSize() != std::round(std::exp2(m_cellSlider->value() / notchesPerDoubling))) {
            m_cellSlider->setValue(notch);
        }
    }
    m_chart->setVisible(infoOf(algorithm).family == AlgorithmInfo::Family::BroadPhase && trace != nullptr);
    if (!m_chart->isHidden()) {
        m_chart->refresh();
    }
}

} // namespace graze::app
