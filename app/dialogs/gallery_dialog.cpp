#include "dialogs/gallery_dialog.h"

#include "drawing/paths.h"
#include "drawing/render.h"
#include "drawing/theme.h"
#include "io/image_files.h"
#include "io/locations.h"
#include "widgets/prompts.h"
#include "words/language.h"

#include <graze/files.h>

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace graze::app {
namespace {

constexpr QSize thumbnailSize(200, 125);

QIcon lessonThumbnail(const Scene& scene)
{
    Camera camera{.size = thumbnailSize * 2};
    const Box area = sceneBounds(scene);
    RenderOptions options{.area = area, .zoom = 1.5 * camera.zoomToFit(area, 0)};
    LevelCheck check;
    if (scene.settings.level != LevelSettings()) {
        check = checkLevel(scene, scene.settings.level).value_or(check);
        options.level = &check;
    }
    const QImage large = renderImage(World(scene), options);
    const QImage small = large.scaled(thumbnailSize * 2, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPixmap picture(thumbnailSize * 2);
    picture.fill(Theme::light().world);
    QPainter(&picture).drawImage((picture.width() - small.width()) / 2, (picture.height() - small.height()) / 2, small);
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

QString chooseLesson(QWidget* parent)
{
    auto* list = new QListWidget;
    list->setAccessibleName(Text::tr("Lessons"));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize(thumbnailSize);
    list->setGridSize(thumbnailSize + QSize(18, 40));
    list->setWordWrap(true);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);

    const QDir folder(examplesFolder());
    QFile index(folder.filePath(QStringLiteral("index.txt")));
    const QString names =
        QString::fromUtf8(index.open(QIODevice::ReadOnly | QIODevice::Text) ? index.readAll() : QByteArray());
    for (const QString& name : names.split(u'\n', Qt::SkipEmptyParts)) {
        const QString path = folder.filePath(name);
        if (const Result<LoadedScene> lesson = loadScene(path.toStdString(), decodeImage)) {
            const QString title =
                QStringLiteral("%1. ").arg(list->count() + 1) + inCurrentLanguage(lesson->scene.settings.title);
            (new QListWidgetItem(lessonThumbnail(lesson->scene), title, list))->setData(Qt::UserRole, path);
        }
    }
    list->setCurrentRow(0);

    QDialog dialog(parent);
    dialog.resize(4 * list->gridSize().width() + 56, 620);
    frameDialog(dialog, Text::tr("Lessons"), list)->button(QDialogButtonBox::Ok)->setText(Text::tr("Open"));
    QObject::connect(list, &QListWidget::activated, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted && list->currentItem() != nullptr
               ? list->currentItem()->data(Qt::UserRole).toString()
               : QString();
}

} // namespace graze::app
