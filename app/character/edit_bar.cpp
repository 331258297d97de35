#include "character/edit_bar.h"

#include "drawing/theme.h"
#include "widgets/icons.h"
#include "widgets/localize.h"
#include "widgets/number_field.h"
#include "widgets/sizing.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace graze::app {
namespace {

QString speedText(double speed)
{
    return QString::number(speed) + u'×';
}

} // namespace

EditBar::EditBar(Workspace& workspace)
    : Panel(workspace),
      m_loop(makeIconButton("play", Text::tr("Loop the animation (F5)"),
                            [&workspace] { workspace.bench().setLooping(!workspace.bench().isLooping()); })),
      m_speed(new QComboBox), m_onionSkin(makeIconButton("onion", Text::tr("Onion Skin"), [&workspace] {
          ViewOptions options = workspace.options();
          options.onionSkin = !options.onionSkin;
          workspace.setOptions(options);
      }))
{
    m_onionSkin->setCheckable(true);
    m_speed->setEditable(true);
    m_speed->setCompleter(nullptr);
    m_speed->setInsertPolicy(QComboBox::NoInsert);
    keepScaled(m_speed, &QWidget::setFixedWidth, 64);
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0}) {
        m_speed->addItem(speedText(speed));
    }
    m_speed->setCurrentText(speedText(1));
    nameWidget(m_speed, Text::tr("Speed of the loop"));
    nameWidget(m_speed->lineEdit(), Text::tr("Speed of the loop"));
    setTip(m_speed, Text::tr("Speed of the loop"));
    const auto takeSpeed = [this, &workspace] {
        const std::optional<double> speed = parseNumber(m_speed->currentText().remove(u'×').remove(u'x'));
        workspace.bench().setSpeed(std::clamp(speed.value_or(workspace.bench().speed()), 0.01, 100.0));
        m_speed->setCurrentText(speedText(workspace.bench().speed()));
    };
    connect(m_speed->lineEdit(), &QLineEdit::editingFinished, this, takeSpeed);
    connect(m_speed, &QComboBox::textActivated, this, [this, takeSpeed] {
        takeSpeed();
        emit used();
    });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 8, 3);
    row->setSpacing(4);
    for (QWidget* control : std::initializer_list<QWidget*>{m_loop, m_speed, m_onionSkin}) {
        row->addWidget(control);
    }
    row->addStretch();
    // On a narrow screen these two give way, so that the panels keep their room.
    QLabel* caption = makeLabel(Text::tr("Add:"));
    caption->setMinimumWidth(1);
    row->addWidget(caption);
    row->addWidget(addAdder(Text::tr("Body"), Text::tr("Draw what stands on floors and bumps into walls."), "body"));
    row->addWidget(addAdder(Text::tr("Hurtbox"), Text::tr("Draw where it can be hurt."), "hurt"));
    row->addWidget(
        addAdder(Text::tr("Hitbox"), Text::tr("Draw where it strikes, on this frame or the selected frames."), "hit"));
    row->addWidget(addAdder(Text::tr("Point"), Text::tr("Place a named point, such as a muzzle."), {}));
    row->addStretch();
    QPushButton* done = makeButton(Text::tr("Done"), [&workspace] { workspace.setEditsColliders(false); });
    setTip(done, Text::tr("Back to the scene (E)"));
    keepScaled(done, &QWidget::setMinimumWidth, 44);
    row->addWidget(done);
    for (QAbstractButton* button : findChildren<QAbstractButton*>()) {
        connect(button, &QAbstractButton::pressed, this, &EditBar::used);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QToolButton* EditBar::addAdder(const Text& name, const Text& tip, const std::string& layer)
{
    auto* button = new QToolButton;
    button->setCheckable(true);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    onLanguage(button, [=] { button->setText(name); });
    setTip(button, tip);
    connect(button, &QToolButton::clicked, this, [this, layer](bool on) {
        const Tool tool = workspace().tool();
        if (layer.empty()) {
            workspace().setTool(on ? Tool::Point : Tool::Select);
            return;
        }
        workspace().bench().setLayer(layer);
        workspace().setTool(!on ? Tool::Select : (tool == Tool::Select || tool == Tool::Point ? Tool::Rect : tool));
    });
    m_adders.emplace_back(button, layer);
    return button;
}

void EditBar::refresh()
{
    const Workbench& bench = workspace().bench();
    for (QWidget* control : std::initializer_list<QWidget*>{m_loop, m_speed, m_onionSkin}) {
        control->setVisible(bench.isCharacter());
    }
    m_loop->setIcon(themedIcon(bench.isLooping() ? "pause" : "play"));
    m_onionSkin->setChecked(workspace().options().onionSkin);
    const Tool tool = workspace().tool();
    for (const auto& [button, layer] : m_adders) {
        button->setIcon(layer.empty() ? themedIcon("point")
                                      : swatchIcon(layerColor(document().scene().settings, layer)));
        button->setChecked(layer.empty() ? tool == Tool::Point
                                         : tool != Tool::Select && tool != Tool::Point && layer == bench.layer());
    }
}

} // namespace graze::app
