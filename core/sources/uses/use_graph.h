#pragma once

#include "core/sources/uses/namings.h"

namespace kiln::editing {

/// One file's need for another.
struct Use
{
    /// From the firmest to the loosest.
    enum class Kind {
        Refers,   ///< The game looks it up at run time.
        Packs,    ///< An atlas takes it in by a pattern.
        Reads,    ///< Building the user reads it.
        Mentions, ///< Its name stands in the user's text, which may be chance.
    };

    QString user;
    QString used;
    Kind kind = Kind::Reads;
    Position position;    ///< In the user, where it is known.
    bool isTyped = false; ///< The user's own text names it.

    /// The untranslated word that JSON uses.
    [[nodiscard]] QString kindName() const;
    [[nodiscard]] QString kindLabel() const;
};

/// Which files use which, on any platform: what builds observed and referred to, and what sources name in
/// their text, built or not. Immutable, so safe on any thread.
class UseGraph
{
public:
    explicit UseGraph(CatalogPtr sources);

    /// What a file or a folder uses outside itself. A file stands for all its variants.
    [[nodiscard]] QList<Use> usesOf(const QString &path) const;
    [[nodiscard]] QList<Use> usersOf(const QString &path) const;
    /// Sources that nothing uses. Those that a game starts from, such as levels, do not count.
    [[nodiscard]] QStringList unusedFiles() const;
    /// Sources whose uses only a build can tell, and which are not built.
    [[nodiscard]] const QStringList &unknownUsers() const { return m_unknown; }
    /// By user, then by what it uses.
    [[nodiscard]] const std::map<std::pair<QString, QString>, Use> &all() const { return m_uses; }

    const CatalogPtr catalog;
    const Namings namings;

private:
    void add(const Use &use);
    void addTraces(const TargetSnapshot &target, QSet<const StoredTrace *> &seen);
    void addNamings();
    [[nodiscard]] QList<Use> crossing(const QString &path, QString Use::*inside, QString Use::*outside) const;

    std::map<std::pair<QString, QString>, Use> m_uses;
    QStringList m_unknown;
};

} // namespace kiln::editing
