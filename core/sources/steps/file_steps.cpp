#include "core/sources/steps/file_steps.h"

#include "core/base/decoded_text.h"
#include "core/base/files.h"
#include "core/project/paths.h"
#include "core/project/project.h"
#include "core/sources/steps/journal.h"
#include "core/sources/steps/transaction.h"

namespace kiln::editing {
namespace {

using enum FileStep::Kind;

/// Takes as many as it can, and gives the errors of the rest.
QStringList takeWhatCan(const QString &root, const FileSteps &steps, Journal &journal,
                        Result<void> (Transaction::*take)(const FileStep &))
{
    QStringList failures;
    for (Transaction transaction(root); const FileStep &step : steps) {
        if (const auto taken = (transaction.*take)(step); !taken)
            failures.append(relativeTo(root, taken.error()).toString());
        journal.noteStepDone();
    }
    return failures;
}

/// Adds to the error what the outcome is.
Diagnostic rollBack(const QString &root, const FileSteps &undoSteps, Journal &journal, Diagnostic error)
{
    // On a full disk it goes without.
    (void)journal.begin(undoSteps);
    const QStringList failures = takeWhatCan(root, undoSteps, journal, &Transaction::take);
    error.message += u' '
                     + (failures.isEmpty() ? Tr::tr("Nothing was changed.")
                                           : Tr::tr("These could not be put back: %1").arg(failures.join(u' ')));
    return relativeTo(root, error);
}

} // namespace

Result<FileSteps> applySteps(const QString &root, const FileSteps &steps, const QString &journalFile)
{
    Journal journal(root, journalFile);
    if (const auto begun = journal.begin(steps); !begun)
        return relativeTo(root, begun.error());
    Transaction transaction(root);
    for (const FileStep &step : steps) {
        if (const auto taken = transaction.take(step); !taken)
            return rollBack(root, transaction.undoSteps(), journal, taken.error());
        journal.noteStepDone();
    }
    return transaction.undoSteps();
}

Result<void> finishSteps(const QString &root, const QString &journalFile)
{
    Journal journal(root, journalFile);
    const FileSteps steps = journal.resume();
    for (const QString &path : steps.isEmpty() ? QStringList() : QStringList{steps[0].path, steps[0].other}) {
        if (!path.isEmpty())
            removeTemporaries(parentOf(onDisk(root, path)));
    }
    const QStringList failures = takeWhatCan(root, steps, journal, &Transaction::finish);
    if (failures.isEmpty())
        return {};
    return makeError(Tr::tr("Kiln finished an interrupted edit, but for these. Check them, and try again. %1")
                         .arg(failures.join(u' ')));
}

bool haveSameBytes(const QString &first, const QString &second)
{
    const auto one = streamFile(first.toStdString());
    const auto other = streamFile(second.toStdString());
    return one && other && *one == *other;
}

Result<ConfigText> ConfigText::read(const QString &root, const QString &path)
{
    ConfigText config;
    config.m_path = path;
    if (const QString file = onDisk(root, path); isTaken(file)) {
        const auto bytes = readFile(file, maxJsonBytes);
        const auto text = bytes ? decodeText(*bytes).exact() : makeError(bytes.error().message);
        if (!text)
            return text.error().inFile(path);
        config.text = *text;
        config.m_bytes = *bytes;
    }
    return config;
}

FileStep ConfigText::saving() const
{
    QByteArray bytes = text.toUtf8();
    if (m_bytes && m_bytes->contains('\r'))
        bytes.replace('\n', "\r\n");
    return {Write, m_path, {}, m_bytes, bytes};
}

FileStep ConfigText::deleting() const
{
    return {Write, m_path, {}, m_bytes, std::nullopt};
}

} // namespace kiln::editing
