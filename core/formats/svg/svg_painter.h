#pragma once

#include <QSize>
#include <QStringList>

// All that the module kiln-svg offers. Safe on any thread.
namespace kiln::svg {

/// The family that the module carries, for text whose own font is not given.
inline constexpr QLatin1StringView ownFamily("Inter");

struct Order
{
    QByteArray document; ///< It can reach no other file.
    QSize size;
    uchar *pixels = nullptr; ///< Cleared, in QImage's Format_ARGB32_Premultiplied.
    QString text;            ///< The letters that it shows.
    QStringList fontFiles;   ///< The machine's own fonts are never used.
};

struct Outcome
{
    QString error;
    QStringList families;   ///< Of all the fonts that there were.
    QString missingLetters; ///< Those that none of them has.
};

} // namespace kiln::svg

extern "C" Q_DECL_EXPORT void kilnPaintSvg(const kiln::svg::Order *order, kiln::svg::Outcome *outcome);
