#pragma once

#include "core/base/tr.h"

#include <QStringList>

namespace kiln {

struct ExportRequest
{
    QString folder; ///< Absolute.
    QString platform = u"generic"_s;
    QStringList packages; ///< Empty for all. The files of the others stay as they are.
    bool dryRun = false;
};

/// With paths below the folder.
struct ExportReport
{
    QStringList written;
    QStringList deleted;
    int unchanged = 0;
};

} // namespace kiln
