#pragma once

#include "core/sources/steps/file_steps.h"

#include <QFile>

namespace kiln::editing {

/// Steps that are being taken, and how many are done. The file exists for as long as this does, or past a kill.
/// Whoever has one holds the project's lock.
class Journal
{
public:
    /// With no `file` it keeps nothing.
    Journal(QString root, const QString &file) : m_root(std::move(root)), m_file(file) {}
    ~Journal();

    /// In place of any earlier steps.
    Result<void> begin(const FileSteps &steps);
    /// The steps that a kill left undone, of which the first may be done in part or whole. A journal that came
    /// with a copy of the project has none, since anyone may have written it.
    [[nodiscard]] FileSteps resume();
    void noteStepDone();

private:
    [[nodiscard]] QByteArray heading() const;

    QString m_root;
    QFile m_file;
};

} // namespace kiln::editing
