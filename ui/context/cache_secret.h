#pragma once

#include <QObject>

namespace kiln {

/// The shared cache's password or token. It is kept in the system's keychain, or else only until Kiln ends.
/// It belongs to the GUI thread, which it never holds up.
class CacheSecret : public QObject
{
    Q_OBJECT

public:
    /// The application's. The first call asks the keychain, and moves there what Kiln 0.1.0 left in its settings.
    [[nodiscard]] static CacheSecret &ofApplication();

    /// Empty until the keychain has answered.
    [[nodiscard]] const QString &text() const { return m_text; }
    /// Why the keychain did not give or take it, as sentences for the user. Otherwise empty.
    [[nodiscard]] const QString &problem() const { return m_problem; }
    [[nodiscard]] bool isSettled() const { return m_unanswered == 0; }
    void setText(const QString &text);

Q_SIGNALS:
    void settled();

private:
    explicit CacheSecret(QObject *parent);
    void read();
    void answered();

    QString m_text;
    QString m_problem;
    int m_unanswered = 0;
    int m_edition = 0; ///< Counts changes, so that a late answer undoes none.
};

} // namespace kiln
