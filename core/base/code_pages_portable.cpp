#include "core/base/code_pages.h"

namespace kiln {

std::optional<ConvertedText> convertBySystem(QByteArrayView, const QString &)
{
    return std::nullopt;
}

} // namespace kiln
