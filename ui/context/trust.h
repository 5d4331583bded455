#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace kiln {

/// Asks whether the project may run `scripts`, in a dialog that does not block the caller. A yes is
/// remembered for that folder. `answered` is not called once `parent` is gone.
void askForTrust(QWidget *parent, const QString &root, const QStringList &scripts,
                 const std::function<void(bool trusted)> &answered);

} // namespace kiln
