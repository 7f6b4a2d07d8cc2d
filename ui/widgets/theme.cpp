#include "ui/widgets/theme.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QStyleHints>
#include <QSvgRenderer>

namespace epilogue {
namespace {

constexpr QColor rgb(QRgb value) {
    return {qRed(value), qGreen(value), qBlue(value)};
}

constexpr Colours light{
    .window = rgb(0xF5F6F8),
    .surface = rgb(0xFFFFFF),
    .border = rgb(0xE1E4E9),
    .outline = rgb(0xBFC5CE),
    .text = rgb(0x1C2128),
    .muted = rgb(0x59626E),
    .disabled = rgb(0x9AA1AB),
    .accent = rgb(0x1F63AD),
    .onAccent = rgb(0xFFFFFF),
    .selection = rgb(0xDFEBF9),
    .alert = rgb(0xFCE8DA),
    .right = rgb(0x0069A8),
    .wrong = rgb(0xB84D00),
    .heat = rgb(0x5B3F9E),
    .series = {rgb(0x0072B2), rgb(0xD55E00), rgb(0x009E73), rgb(0xCC79A7), rgb(0xB88000), rgb(0x59626E)}};
constexpr Colours dark{
    .window = rgb(0x181B20),
    .surface = rgb(0x21252C),
    .border = rgb(0x31363F),
    .outline = rgb(0x4C535F),
    .text = rgb(0xE6E9EE),
    .muted = rgb(0xA0A8B4),
    .disabled = rgb(0x666E7A),
    .accent = rgb(0x74B2F2),
    .onAccent = rgb(0x10161D),
    .selection = rgb(0x273A52),
    .alert = rgb(0x4A2F1E),
    .right = rgb(0x62B8EC),
    .wrong = rgb(0xF0A04B),
    .heat = rgb(0xBBA3F5),
    .series = {rgb(0x56B4E9), rgb(0xE69F00), rgb(0x2FC499), rgb(0xDD8FBA), rgb(0xF0E442), rgb(0xA0A8B4)}};

QPalette paletteOf(const Colours& theme) {
    QPalette palette(theme.text, theme.surface, theme.surface, theme.outline, theme.border, theme.text,
                     theme.onAccent, theme.surface, theme.window);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::Accent, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, theme.disabled);
    }
    return palette;
}

QString styleSheetOf(const Colours& theme) {
    QString sheet = QString::fromUtf8(readFile(u":/theme/style.qss"_s));
    for (const auto& [name, colour] : {std::pair{"@window", theme.window},
                                       {"@surface", theme.surface},
                                       {"@border", theme.border},
                                       {"@outline", theme.outline},
                                       {"@text", theme.text},
                                       {"@muted", theme.muted},
                                       {"@disabled", theme.disabled},
                                       {"@accent", theme.accent},
                                       {"@onAccent", theme.onAccent},
                                       {"@selection", theme.selection},
                                       {"@alert", theme.alert},
                                       {"@wrong", theme.wrong}}) {
        sheet.replace(QLatin1StringView(name), colour.name());
    }
    return sheet;
}

void useColours(bool darkOnes) {
    QApplication::setPalette(paletteOf(darkOnes ? dark : light));
    qApp->setStyleSheet(styleSheetOf(colours()));
}

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QByteArray svg) : m_svg(std::move(svg)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(m_svg); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = mode == QIcon::Disabled ? colours().disabled : colours().text;
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1()))
            .render(painter, area);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QByteArray m_svg;
};

} // namespace

void applyTheme(ThemeChoice choice) {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(u"Fusion"_s);
        if (const QString family = u"Open Sans"_s; QFontDatabase::hasFamily(family)) {
            QApplication::setFont(QFont(family, 10));
        }
    }
    const QStyleHints* desktop = QGuiApplication::styleHints();
    static QMetaObject::Connection following;
    QObject::disconnect(following);
    if (choice == ThemeChoice::System) {
        following =
            QObject::connect(desktop, &QStyleHints::colorSchemeChanged, qApp,
                             [](Qt::ColorScheme scheme) { useColours(scheme == Qt::ColorScheme::Dark); });
    }
    useColours(choice == ThemeChoice::Dark ||
               (choice == ThemeChoice::System && desktop->colorScheme() == Qt::ColorScheme::Dark));
}

const Colours& colours() {
    return QGuiApplication::palette().color(QPalette::Window) == dark.window ? dark : light;
}

QIcon themedIcon(const QString& name) {
    return QIcon(new ThemedIconEngine(readFile(u":/icons/%1.svg"_s.arg(name))));
}

QFont smaller(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.9);
    return font;
}

} // namespace epilogue
