#pragma once

#include "core/project/processor_info.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSlider;

namespace kiln {

/// The control for one declared setting: a check box, a choice, or a line of text, with a unit and a slider where
/// they suit. Lists are typed with commas between their items, and maps as `name=value`.
class SettingField : public QWidget
{
    Q_OBJECT

public:
    explicit SettingField(SettingSpec spec, QWidget *parent = nullptr);

    /// An undefined value shows as mixed. What the user is still typing is left alone.
    void setValue(const QJsonValue &value);
    /// A value in the words that a field shows for it.
    [[nodiscard]] static QString describe(const QJsonValue &value);
    [[nodiscard]] static QString labelOf(const SettingSpec &spec);
    /// Whether the last edit was one more step through a list or along a slider.
    [[nodiscard]] bool isStepping() const { return m_steps > 1; }

Q_SIGNALS:
    /// By the user, and not yet checked. Undefined if they emptied a field that needs a value.
    void edited(const QJsonValue &value);
    /// The pointer or the focus came.
    void entered();

protected:
    bool eventFilter(QObject *control, QEvent *event) override;

private:
    [[nodiscard]] QWidget *makeCheckBox();
    [[nodiscard]] QWidget *makeChoice();
    [[nodiscard]] QWidget *makeLine();
    [[nodiscard]] QWidget *makeSlider();
    void step(const QJsonValue &value);
    [[nodiscard]] QJsonValue typedValue() const;

    SettingSpec m_spec;
    QCheckBox *m_check = nullptr;
    QComboBox *m_choice = nullptr;
    QLineEdit *m_line = nullptr;
    QSlider *m_slider = nullptr;
    bool m_isByKey = false;
    int m_steps = 0;
};

} // namespace kiln
