#include "ui/models/type_icon.h"

#include "core/processors/builtins.h"
#include "ui/style/icons.h"

namespace kiln {

QIcon typeIcon(const QString &type, const Project *project)
{
    static const ProcessorInfos builtins = builtinInfos();
    const ProcessorInfo *info = processorOfType(project ? project->processors : builtins, type);
    return themedIcon(info ? info->icon : ProcessorInfo().icon, Tone::Muted);
}

} // namespace kiln
