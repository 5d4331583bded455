#pragma once

#include <QColor>

class QWidget;

namespace kiln {

enum class Theme { System, Light, Dark };

/// What a colour is for. Those from Text on can be read on Window, Panel and Selection in both themes.
enum class Tone {
    Window,
    Panel,
    Sunken, ///< Behind pictures, and under the pointer.
    Border,
    Selection,
    AccentFill, ///< Behind white text.
    OnAccent,
    Text,
    Muted,
    Accent,
    Success,
    Warning,
    Danger,
    Info,
};

/// Gives the whole application its style, palette and font.
void applyTheme(Theme theme);

/// The tone in the current theme. Ask when painting, so that a change of theme shows. GUI thread only.
[[nodiscard]] QColor themeColor(Tone tone);

/// Marks a button as the one to press, or a frame as a card. The style sheet does the rest.
void markPrimary(QWidget *button);
void markCard(QWidget *frame);

} // namespace kiln
