#include "core/formats/sound/loop_tags.h"

#include <QRegularExpression>

namespace kiln::sound {
namespace {

/// A whole number counts frames. `1.5`, `0:01.5` and `00:00:01,500` are times.
std::optional<qint64> frameOf(const QString &value, int sampleRate)
{
    static const QRegularExpression time(uR"(^(?:(?:(\d{1,3}):)?(\d{1,4}):)?(\d{1,6}(?:[.,]\d+)?)$)"_s);
    bool isCount = false;
    if (const uint count = value.toUInt(&isCount); isCount)
        return count;
    const auto match = time.match(value);
    if (!match.hasMatch())
        return std::nullopt;
    const int minutes = match.captured(1).toInt() * 60 + match.captured(2).toInt();
    return qRound64((minutes * 60 + match.captured(3).replace(u',', u'.').toDouble()) * sampleRate);
}

} // namespace

Result<std::optional<Loop>> loopOfTags(const Tags &tags, int sampleRate)
{
    static const QRegularExpression filler(u"[^a-z]"_s);
    static const QRegularExpression names(
        u"^(?:xiphcue|umstream)?(?:(loop(?:point)?(?:start|begin)|looppoint|(?:start|beg(?:in)?)loop)"
        u"|(loop(?:point)?end|endloop)|(looplen(?:gth)?))$"_s);
    // In the order of the groups above.
    std::array<std::optional<qint64>, 3> found;
    for (Tag tag : tags) {
        // Some editors can add only a plain comment.
        if (tag.value.contains(u'='))
            tag = {tag.value.section(u'=', 0, 0), tag.value.section(u'=', 1)};
        const auto match = names.match(tag.name.toLower().remove(filler));
        if (!match.hasMatch() || tag.value.trimmed().isEmpty())
            continue;
        const auto frame = frameOf(tag.value.trimmed(), sampleRate);
        if (!frame) {
            return makeWarning(
                Tr::tr(
                    "Its loop is left out, as the tag %1 is \"%2\". Give a number of frames, or a time such as 1:02.5.")
                    .arg(tag.name.left(40), tag.value.simplified().left(40)));
        }
        found.at(size_t(match.lastCapturedIndex() - 1)) = frame;
    }

    const qint64 start = found[0].value_or(0);
    const qint64 end = found[2].value_or(0) > 0 ? start + *found[2] : found[1].value_or(0);
    return found[0] || end > 0 ? std::optional(Loop{start, end}) : std::nullopt;
}

} // namespace kiln::sound
