#include "dialogs/sheet_dialog.h"

#include "dialogs/sheet_guess.h"
#include "document/collider_edits.h"
#include "drawing/sprite_painter.h"
#include "widgets/form.h"
#include "widgets/prompts.h"

#include <graze/experimental/sync.h>
#include <graze/experimental/tile_map.h>

#include "widgets/sizing.h"
#include <QDialog>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QPainter>

namespace graze::app {
namespace {

/// The whole image, with the frames of `sliced` drawn over it.
class SheetPreview final : public QWidget {
public:
    explicit SheetPreview(const Asset& sliced)
        : m_sliced(sliced), m_whole(Asset{.art = Art{.file = sliced.art->file, .image = sliced.art->image}})
    {
        setMinimumSize(480, 320);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr int mostDrawn = 4096;
        const Theme theme = Theme::of(palette());
        QPainter painter(this);
        painter.fillRect(rect(), theme.backdrop);
        const Camera camera = paintFrameIn(painter, rect().adjusted(10, 10, -10, -10), m_whole, 0, m_cache);
        for (int frame = 0; frame < std::min(m_sliced.frames, mostDrawn); ++frame) {
            const FrameSource source = m_sliced.source(frame);
            const QRectF cell(camera.toView(Vec2{1.0 * source.x, 1.0 * source.y}),
                              QSizeF(source.width, source.height) * camera.zoom);
            painter.setPen(QPen(theme.selection, 1));
            painter.drawRect(cell);
            if (cell.width() > scaled(28) && cell.height() > scaled(20)) {
                const QRectF tag(cell.topLeft(),
                                 QSizeF(fontMetrics().horizontalAdvance(QString::number(frame)) + 6, scaled(14)));
                painter.fillRect(tag, theme.selection);
                painter.setPen(theme.paper);
                painter.drawText(tag, Qt::AlignCenter, QString::number(frame));
            }
        }
    }

private:
    const Asset& m_sliced;
    Shared<Asset> m_whole;
    ArtCache m_cache;
};

Asset slicedBy(Asset asset, const SheetGrid& grid, int frames)
{
    const bool whole = grid == SheetGrid{asset.art->image->width, asset.art->image->height};
    Art art = *asset.art;
    art.margin = grid.margin;
    art.spacing = grid.spacing;
    art.columns = whole ? std::nullopt : std::optional(grid.columns(*art.image));
    asset.width = whole ? std::nullopt : std::optional<double>(grid.width);
    asset.height = whole ? std::nullopt : std::optional<double>(grid.height);
    asset.frames = frames;
    asset.art = std::move(art);
    return asset;
}

} // namespace

std::optional<Asset> askSheetGrid(QWidget* parent, const Asset& asset)
{
    const Image& image = *asset.art->image;
    SheetGrid grid{asset.source(0).width, asset.source(0).height, asset.art->margin, asset.art->spacing};
    if (asset.frames == 1) {
        grid = guessSheet(image, QFileInfo(QString::fromStdString(asset.art->file)).completeBaseName()).grid;
    }
    Asset sliced = slicedBy(asset, grid, asset.frames > 1 ? asset.frames : grid.frames(image));
    auto* preview = new SheetPreview(sliced);
    const auto regrid = [&](const SheetGrid& wanted) {
        grid.margin = std::clamp(wanted.margin, 0, std::min(image.width, image.height) - 1);
        grid.spacing = std::clamp(wanted.spacing, 0, std::max(image.width, image.height));
        grid.width = std::clamp(wanted.width, 1, image.width - grid.margin);
        grid.height = std::clamp(wanted.height, 1, image.height - grid.margin);
        sliced = slicedBy(asset, grid, grid.frames(image));
        preview->update();
    };

    auto* form = new Form;
    const auto addField = [&](const Text& name, int SheetGrid::*member) {
        form->row(name);
        form->integer(
            name, [&, member] { return grid.*member; },
            [&, member](int value) {
                SheetGrid wanted = grid;
                wanted.*member = value;
                regrid(wanted);
            });
    };
    addField(Text::tr("Frame width"), &SheetGrid::width);
    addField(Text::tr("Frame height"), &SheetGrid::height);
    addField(Text::tr("Margin"), &SheetGrid::margin);
    addField(Text::tr("Spacing"), &SheetGrid::spacing);
    form->row(Text::tr("Frame count"));
    form->integer(
        Text::tr("Frame count"), [&] { return sliced.frames; },
        [&](int frames) {
            sliced.frames = std::clamp(frames, 1, std::max(grid.columns(image) * grid.rows(image), 1));
            preview->update();
        });
    form->row();
    form->note([&] {
        return Text::tr("%1 across, %2 down.\nThe image is %3 × %4.")
            .arg(grid.columns(image))
            .arg(grid.rows(image))
            .arg(image.width)
            .arg(image.height);
    });
    form->row();
    form->button(Text::tr("It Is One Picture"), [&] { regrid({image.width, image.height}); });
    form->setFixedWidth(scaled(220));
    form->refresh();

    auto* content = new QWidget;
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins({});
    row->addWidget(preview, 1);
    row->addWidget(form);
    QDialog dialog(parent);
    frameDialog(dialog, Text::tr("Sprite Sheet"), content);
    return dialog.exec() == QDialog::Accepted ? std::optional(sliced) : std::nullopt;
}

void sliceSelected(QWidget* parent, Workspace& workspace)
{
    const SpriteId id = workspace.selection().front();
    const Shared<Asset> before = originalOf(workspace.document().scene(), workspace.document().sprite(id).asset);
    if (const std::optional<Asset> sliced = askSheetGrid(parent, *before)) {
        editAsset(workspace.document(), id, Text::tr("Slice into Frames"),
                  [&](Asset& asset) { asset = sliced->link ? linkedToImage(*sliced) : *sliced; });
    }
}

} // namespace graze::app
