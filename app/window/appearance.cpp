#include "window/appearance.h"

#include "drawing/theme.h"
#include "widgets/icons.h"
#include "widgets/sizing.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QScreen>
#include <QSettings>
#include <QStyleOption>

namespace graze::app {
namespace {

constexpr const char* appearanceKey = "appearance";
constexpr const char* editingSizeKey = "textSize";
constexpr const char* presentingSizeKey = "presentingTextSize";

/// The one of the two that is in use.
const char* textSizeKey = editingSizeKey;

/// Fusion without its ornaments, and with the accent color on what is switched on.
class QuietStyle final : public QProxyStyle {
public:
    QuietStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        const bool off = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ItemView_ActivateItemOnSingleClick ||
                         hint == SH_EtchDisabledText;
        if (hint == SH_Menu_Scrollable) {
            return 1; // A second column would leave a narrow screen.
        }
        return off ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        const int usual = QProxyStyle::pixelMetric(metric, option, widget);
        switch (metric) {
        case PM_SmallIconSize:
        case PM_ButtonIconSize:
        case PM_ButtonMargin:
        case PM_IndicatorWidth:
        case PM_IndicatorHeight:
        case PM_ExclusiveIndicatorWidth:
        case PM_ExclusiveIndicatorHeight:
        case PM_TabCloseIndicatorWidth:
        case PM_TabCloseIndicatorHeight:
        case PM_MenuBarItemSpacing:
        case PM_ToolBarExtensionExtent: return scaled(usual);
        case PM_ToolBarIconSize: return scaled(20);
        default: return usual;
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override
    {
        // Fusion leaves no slack for rounding, and would shorten a menu's longest item in large type.
        const int slack = type == CT_MenuItem ? scaled(8) - 8 : 0;
        return QProxyStyle::sizeFromContents(type, option, contents, widget) + QSize(slack, 0);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const auto tinted = [&](const QBrush& brush, int alpha) { return withAlpha(brush.color(), alpha); };
        if (element == PE_IndicatorDockWidgetResizeHandle) {
            const QRect area = option->rect;
            const bool upright = area.height() > area.width();
            painter->fillRect(upright ? QRect(area.center().x(), area.top(), 1, area.height())
                                      : QRect(area.left(), area.center().y(), area.width(), 1),
                              tinted(option->palette.text(), 40));
        } else if (element == PE_IndicatorTabClose) {
            themedIcon("close").paint(painter, option->rect.adjusted(2, 2, -2, -2), Qt::AlignCenter,
                                      option->state.testFlag(State_Raised) ? QIcon::Normal : QIcon::Disabled);
        } else if (element == PE_PanelButtonTool && option->state.testFlag(State_AutoRaise)) {
            const bool on = option->state.testAnyFlags(State_On | State_Sunken);
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(on ? QPen(option->palette.highlight(), 1) : Qt::NoPen);
            painter->setBrush(on ? tinted(option->palette.highlight(), 50) : tinted(option->palette.text(), 24));
            painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
            painter->restore();
        } else if ((element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) &&
                   option->palette.window().color().lightness() < 128) {
            // Fusion outlines these in a shade of the window's color, which cannot be seen in the dark.
            QStyleOptionButton lighter;
            static_cast<QStyleOption&>(lighter) = *option;
            lighter.palette.setColor(QPalette::Window, QColor(190, 196, 206));
            QProxyStyle::drawPrimitive(element, &lighter, painter, widget);
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }
};

Appearance& chosenAppearance()
{
    static auto chosen = static_cast<Appearance>(std::clamp(QSettings().value(appearanceKey).toInt(), 0, 2));
    return chosen;
}

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text, const QColor& quiet,
                   const QColor& accent)
{
    QPalette palette(window, window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(138, 143, 153));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, quiet);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

void setUpStyle()
{
    setAppearance(appearance());
    QApplication::setStyle(new QuietStyle);
    useTextSizeFor(nullptr);
}

Appearance appearance()
{
    return chosenAppearance();
}

void setAppearance(Appearance choice)
{
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    const bool dark = choice == Appearance::System ? systemIsDark : choice == Appearance::Dark;
    QApplication::setPalette(dark ? paletteOf(0x33373f, 0x22252b, 0xe8ebf0, 0xa3abb8, 0x3479e0)
                                  : paletteOf(0xf1f2f5, 0xffffff, 0x1e2430, 0x626c7c, 0x2470e0));
    chosenAppearance() = choice;
    QSettings().setValue(appearanceKey, static_cast<int>(choice));
}

void useTextSizeFor(const QScreen* presentedOn)
{
    const auto chosen = [](const char* key, int otherwise) {
        return std::clamp(QSettings().value(key, otherwise).toInt(), textSizes.front(), textSizes.back());
    };
    int percent = chosen(editingSizeKey, 100);
    if (presentedOn != nullptr) {
        // At first as large as leaves the room of a screen of about 960 × 540.
        const QSize size = presentedOn->size();
        const int suiting = 25 * qRound(4 * std::min(size.width() / 960.0, size.height() / 540.0));
        percent = chosen(presentingSizeKey, std::max(percent, suiting));
    }
    textSizeKey = presentedOn != nullptr ? presentingSizeKey : editingSizeKey;
    switchTextScale(percent / 100.0);
}

void chooseTextSize(int percent)
{
    QSettings().setValue(textSizeKey, percent);
    switchTextScale(percent / 100.0);
}

} // namespace graze::app
