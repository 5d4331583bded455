#pragma once

#include <QJsonArray>
#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace kiln {

/// The rows of a form that ask for a new project's engine and devices.
class TargetChoice : public QObject
{
    Q_OBJECT

public:
    /// `form` owns it.
    explicit TargetChoice(QFormLayout &form);

    /// The entries of platform.json.
    [[nodiscard]] QJsonArray platforms() const;

private:
    QComboBox *m_engine;
    QList<QCheckBox *> m_devices; ///< Each is named after its platform.
};

} // namespace kiln
