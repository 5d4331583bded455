#include "core/build/run/processor.h"

namespace kiln {

QStringList Processor::follow(const Name &name, const QString &holder, FileView &files) const
{
    const QString path = FileView::resolve(holder, name.text);
    if (name.form == Name::Form::Pattern)
        return files.glob(path);
    const auto found = files.variant(path);
    return found ? QStringList{*found} : QStringList();
}

} // namespace kiln
