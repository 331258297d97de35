#include "lab/sheet_part.h"

#include "document/stepper.h"
#include "widgets/localize.h"

#include <QMouseEvent>
#include <QPainter>

namespace graze::app {

SheetPart::SheetPart(const Workspace& workspace, const Text& name, Paint paint)
    : m_workspace(workspace), m_paint(std::move(paint))
{
    nameWidget(this, name);
}

std::optional<TraceSheet> SheetPart::sheet() const
{
    const Trace* trace = m_workspace.stepper().trace();
    if (trace == nullptr) {
        return std::nullopt;
    }
    return TraceSheet(*trace, m_workspace.scene().settings, Theme::of(palette()), width());
}

void SheetPart::refresh()
{
    if (const std::optional<TraceSheet> shown = sheet(); shown && m_measure) {
        setFixedHeight(static_cast<int>(std::ceil(m_measure(*shown))));
    }
    update();
}

void SheetPart::paintEvent(QPaintEvent* /*event*/)
{
    if (const std::optional<TraceSheet> shown = sheet()) {
        QPainter painter(this);
        m_paint(*shown, painter);
    }
}

void SheetPart::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width()) {
        refresh();
    }
}

void SheetPart::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<TraceSheet> shown = sheet(); shown && m_click) {
        m_click(*shown, event->position());
    }
}

} // namespace graze::app
