#include "panels/frame_strip.h"

#include "document/collider_edits.h"
#include "drawing/theme.h"
#include "panels/frame_table.h"
#include "panels/property_fields.h"
#include "widgets/icons.h"
#include "widgets/localize.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace graze::app {
namespace {

QCheckBox* makeStripSwitch(const Text& name, const std::function<void(bool)>& clicked)
{
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus);
    onLanguage(box, [=] { box->setText(name); });
    QObject::connect(box, &QCheckBox::clicked, box, clicked);
    return box;
}

} // namespace

FrameStrip::FrameStrip(Workspace& workspace)
    : Panel(workspace), m_layer(new QComboBox), m_table(new FrameTable(workspace))
{
    m_layer->setEditable(true);
    m_layer->setCompleter(nullptr);
    m_layer->setInsertPolicy(QComboBox::NoInsert);
    m_layer->setMinimumWidth(110);
    nameWidget(m_layer, Text::tr("Layer for new colliders"));
    nameWidget(m_layer->lineEdit(), Text::tr("Layer for new colliders"));
    setTip(m_layer, Text::tr("Use “hurt” for hurtboxes and “hit” for hitboxes, or type any name."));
    connect(m_layer->lineEdit(), &QLineEdit::editingFinished, this, [this] { setLayer(m_layer->currentText()); });
    connect(m_layer, &QComboBox::textActivated, this, [this](const QString& layer) {
        setLayer(layer);
        emit layerChosen();
    });
    m_thisFrame = makeStripSwitch(Text::tr("This frame only"), [&workspace](bool on) {
        ColliderFocus focus = workspace.focus();
        focus.thisFrameOnly = on;
        workspace.setFocus(focus);
    });
    m_onionSkin = makeStripSwitch(Text::tr("Onion skin"), [&workspace](bool on) {
        ViewOptions options = workspace.options();
        options.onionSkin = on;
        workspace.setOptions(options);
    });
    m_copy = makeButton(Text::tr("Copy from Previous Frame"),
                        [&workspace] { copyFromPreviousFrame(workspace.document(), workspace.selection().front()); });

    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(10, 4, 10, 4);
    controls->setSpacing(8);
    controls->addWidget(makeLabel(Text::tr("New colliders:")));
    for (QWidget* control : std::initializer_list<QWidget*>{m_layer, m_thisFrame, m_onionSkin, m_copy}) {
        controls->addWidget(control);
    }
    controls->addStretch();
    controls->addWidget(makeButton(Text::tr("Done"), [&workspace] { workspace.setEditsColliders(false); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(controls);
    layout->addWidget(m_table);
}

void FrameStrip::setLayer(const QString& layer)
{
    m_layer->lineEdit()->setModified(false);
    ColliderFocus focus = workspace().focus();
    if (const std::string name = layer.trimmed().toStdString(); !name.empty() && name != focus.layer) {
        focus.layer = name;
        // A blow lasts a frame or two; a body lasts throughout.
        focus.thisFrameOnly = name == "hit";
    }
    workspace().setFocus(focus);
}

void FrameStrip::refresh()
{
    if (!workspace().editsColliders()) {
        return;
    }
    const Shared<Asset>& asset = workspace().single()->asset;
    if (!m_layer->hasFocus()) {
        const QString current = QString::fromStdString(workspace().focus().layer);
        QStringList layers = layerSuggestions(*firstSelected(workspace()).asset) << current;
        layers.removeDuplicates();
        m_layer->clear();
        for (const QString& layer : layers) {
            m_layer->addItem(swatchIcon(layerColor(layer.toStdString())), layer);
        }
        m_layer->setCurrentIndex(static_cast<int>(layers.indexOf(current)));
        m_layer->view()->setCurrentIndex(m_layer->model()->index(m_layer->currentIndex(), 0));
    }
    m_thisFrame->setChecked(workspace().focus().thisFrameOnly);
    m_onionSkin->setChecked(workspace().options().onionSkin);
    for (QWidget* part : std::initializer_list<QWidget*>{m_thisFrame, m_onionSkin, m_copy, m_table}) {
        part->setVisible(asset->frames > 1);
    }
    m_table->refresh();
}

} // namespace graze::app
