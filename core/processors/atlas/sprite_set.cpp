#include "core/processors/atlas/sprite_set.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace kiln {

QMap<QString, Animation> numberedAnimations(const QStringList &names, const QString &fallback)
{
    static const QRegularExpression numbered(uR"(^(.*?)[-_ ./]*(?|([0-9]{1,9})|\(([0-9]{1,9})\))$)"_s);
    std::map<QString, std::multimap<int, QString>> series;
    for (const QString &name : names) {
        if (const auto match = numbered.match(name); match.hasMatch())
            series[match.capturedLength(1) > 0 ? match.captured(1) : fallback].emplace(match.captured(2).toInt(), name);
    }
    QMap<QString, Animation> animations;
    for (const auto &[name, frames] : series) {
        if (frames.size() < 2)
            continue;
        for (const auto &[number, frame] : frames)
            animations[name].frames.append(frame);
    }
    return animations;
}

} // namespace kiln
