#include "core/processors/model/clips.h"

#include "core/project/processor_info.h"

#include <QRegularExpression>

namespace kiln::model {
namespace {

/// Blender's FBX takes are called "Armature|Walk", and go by "Walk" too.
bool matches(const QString &clip, const QString &pattern)
{
    const auto expression =
        QRegularExpression::fromWildcard(pattern, Qt::CaseInsensitive, QRegularExpression::NonPathWildcardConversion);
    return clip == pattern || clip.contains(expression) || clip.section(u'|', -1).contains(expression);
}

} // namespace

void keepChosenClips(tinygltf::Model &model, ProcessContext &context)
{
    const QStringList patterns = toStringList(context.settings()["animations"]);
    if (patterns == QStringList{"*"})
        return;
    QStringList wanted;
    QStringList unwanted;
    for (const QString &pattern : patterns)
        pattern.startsWith(u'!') ? unwanted << pattern.sliced(1) : wanted << pattern;
    if (wanted.isEmpty() && !unwanted.isEmpty())
        wanted << u"*"_s;

    QStringList clips;
    for (const tinygltf::Animation &animation : model.animations)
        clips << QString::fromStdString(animation.name);
    for (const QString &pattern : std::as_const(wanted)) {
        if (!clips.isEmpty()
            && std::ranges::none_of(clips, [&](const QString &clip) { return matches(clip, pattern); })) {
            context.report(
                makeWarning(Tr::tr("No clip is called \"%1\". Mend the setting \"animations\". The clips are: %2.")
                                .arg(pattern, clips.join(", "))));
        }
    }
    std::erase_if(model.animations, [&](const tinygltf::Animation &animation) {
        const auto names = [&](const QString &pattern) {
            return matches(QString::fromStdString(animation.name), pattern);
        };
        return std::ranges::none_of(wanted, names) || std::ranges::any_of(unwanted, names);
    });
}

} // namespace kiln::model
