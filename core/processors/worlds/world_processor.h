#pragma once

#include "core/build/run/processor.h"
#include "core/formats/world/definitions.h"

namespace kiln::worlds {

/// What levels and entity groups share: definitions, and properties that name resources.
class WorldProcessor : public Processor
{
public:
    [[nodiscard]] Result<Names> findNames(const QString &path, FileView &files) const final;
    [[nodiscard]] Names namesInSettings() const final;
    [[nodiscard]] QStringList follow(const Name &name, const QString &holder, FileView &files) const override;

protected:
    /// Definitions that cannot be loaded count as none.
    [[nodiscard]] virtual Result<Names> findNamesInSource(const QByteArray &bytes,
                                                          const std::optional<Definitions> &definitions) const = 0;
};

/// Tells the values of properties apart: those that a build takes for references, and those that may be names.
class PropertyNames
{
public:
    explicit PropertyNames(const QList<Reference> &references);

    /// `place` is where a reference in this value would be reported.
    [[nodiscard]] Name nameAt(Position place, const QString &value, Position firstLetter, Name::Syntax syntax) const;

private:
    QHash<std::pair<int, int>, QString> m_impliedTypes;
};

} // namespace kiln::worlds
