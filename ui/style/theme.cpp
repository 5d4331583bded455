#include "ui/style/theme.h"

#include "core/base/installation.h"
#include "ui/style/kiln_style.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QStyleHints>
#include <QWidget>

#include <array>

namespace kiln {
namespace {

struct Swatch
{
    const char *name; ///< As the style sheet spells it.
    QRgb light;
    QRgb dark;
};

// In the order of Tone.
constexpr auto swatches = std::to_array<Swatch>({
    {"@window", 0xf5f2ee, 0x1b1a19},
    {"@panel", 0xffffff, 0x242221},
    {"@sunken", 0xebe6e0, 0x302d2b},
    {"@border", 0xddd6ce, 0x3c3936},
    {"@selection", 0xfbe7da, 0x4a3024},
    {"@fill", 0xc04e1f, 0xc2511f},
    {"@onfill", 0xffffff, 0xffffff},
    {"@text", 0x292420, 0xece7e1},
    {"@muted", 0x6b635b, 0xaaa29a},
    {"@accent", 0xad4416, 0xf59562},
    {"@success", 0x2c7035, 0x86c57e},
    {"@warning", 0x8a5a00, 0xe9b850},
    {"@danger", 0xb8262c, 0xff8c84},
    {"@info", 0x0f6c78, 0x62c3cc},
});

QColor colorOf(Tone tone, bool dark)
{
    const Swatch &swatch = swatches.at(size_t(tone));
    return {dark ? swatch.dark : swatch.light};
}

QPalette makePalette(bool dark)
{
    const auto color = [dark](Tone tone) { return colorOf(tone, dark); };
    QPalette palette(color(Tone::Panel), color(Tone::Window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, color(Tone::Text));
        palette.setColor(QPalette::Disabled, role, color(Tone::Muted));
    }
    palette.setColor(QPalette::Base, color(Tone::Panel));
    palette.setColor(QPalette::AlternateBase, color(Tone::Window));
    palette.setColor(QPalette::ToolTipBase, color(Tone::Panel));
    palette.setColor(QPalette::PlaceholderText, color(Tone::Muted));
    palette.setColor(QPalette::Mid, color(Tone::Border));
    palette.setColor(QPalette::Highlight, color(Tone::Selection));
    palette.setColor(QPalette::Accent, color(Tone::AccentFill));
    palette.setColor(QPalette::Link, color(Tone::Accent));
    return palette;
}

QString makeStyleSheet(bool dark)
{
    QFile file(":/style/kiln.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const Swatch &swatch : swatches)
        sheet.replace(swatch.name, QColor(dark ? swatch.dark : swatch.light).name());
    return sheet;
}

/// Without a desktop to choose one, or if the chosen one is missing, Qt falls back on a wide, small font.
void improveFallbackFont()
{
    QFont font = QApplication::font();
    if (font.family() != "Sans Serif" && QFontDatabase::hasFamily(font.family()))
        return;
    // The relocatable archive carries it, since a bare system may have no font at all.
    if (!QFontDatabase::hasFamily("Inter")) {
        for (const QFileInfo &file : QDir(companionProgram("../share/kiln/fonts")).entryInfoList(QDir::Files))
            QFontDatabase::addApplicationFont(file.filePath());
    }
    if (QFontDatabase::hasFamily("Inter")) {
        font.setFamily("Inter");
        font.setPointSizeF(9.75);
        // Its alternates would draw "->" in a name as an arrow, and they are slow to look for.
        font.setFeature("calt", 0);
    }
    QApplication::setFont(font);
}

} // namespace

void applyTheme(Theme theme)
{
    const bool systemIsDark = QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
    const bool dark = theme == Theme::System ? systemIsDark : theme == Theme::Dark;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new KilnStyle);
        improveFallbackFont();
    }
    QApplication::setPalette(makePalette(dark));
    qApp->setStyleSheet(makeStyleSheet(dark));
}

QColor themeColor(Tone tone)
{
    return colorOf(tone, QGuiApplication::palette().window().color().lightness() < 128);
}

void markPrimary(QWidget *button)
{
    button->setProperty("primary", true);
}

void markCard(QWidget *frame)
{
    frame->setProperty("card", true);
}

} // namespace kiln
