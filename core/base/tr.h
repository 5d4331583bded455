#pragma once

#include <QCoreApplication>

namespace kiln {

// Qt's string literals are used throughout.
using namespace Qt::StringLiterals;

/// The translation context of code that is not in a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(kiln::Tr)
};

} // namespace kiln
