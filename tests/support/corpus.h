#pragma once

#include <QStringList>
#include <QTest>

namespace kiln::test {

/// A path below KILN_CORPUS, the folder of public test files that is kept beside the checkout.
[[nodiscard]] QString corpusPath(const QString &relative = {});
[[nodiscard]] bool hasCorpus();
/// A path in the checkout.
[[nodiscard]] QString checkoutPath(const QString &relative);

/// The sorted absolute paths of the files below `folder` whose names match a pattern such as "*.png".
[[nodiscard]] QStringList filesBelow(const QString &folder, const QStringList &patterns = {});
/// A file's bytes. A missing file fails the test.
[[nodiscard]] QByteArray contents(const QString &file);
/// Copies a file or a folder, and makes the copy writable.
void copyTree(const QString &from, const QString &to);

} // namespace kiln::test

/// Skips the test without the corpus, or fails it with CI=true.
#define KILN_REQUIRE_CORPUS()                                                                                          \
    do {                                                                                                               \
        if (!kiln::test::hasCorpus()) {                                                                                \
            QVERIFY2(qgetenv("CI") != "true", "The corpus is missing. Set KILN_CORPUS.");                              \
            QSKIP("The corpus is missing. Set KILN_CORPUS.");                                                          \
        }                                                                                                              \
    } while (false)

/// Checks that a QString or a QByteArray holds a piece of text, and shows it if not.
#define KILN_VERIFY_CONTAINS(text, piece)                                                                              \
    do {                                                                                                               \
        const QString kilnText(text);                                                                                  \
        QVERIFY2(kilnText.contains(QString(piece)), qUtf8Printable(kilnText));                                         \
    } while (false)
