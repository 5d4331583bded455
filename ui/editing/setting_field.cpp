#include "ui/editing/setting_field.h"

#include "ui/style/plain_text.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSlider>
#include <QStandardItemModel>

namespace kiln {
namespace {

using Kind = SettingSpec::Kind;

/// Commas between items, and quotes around an item that holds one.
QString listText(QStringList items)
{
    for (QString &item : items) {
        if (item.contains(u',') || item.contains(u'"') || item != item.trimmed())
            item = '"' + QString(item).replace("\"", "\"\"") + '"';
    }
    return items.join(u", ");
}

QStringList listItems(const QString &text)
{
    static const QRegularExpression item(uR"re("((?:[^"]|"")*)"|([^,\s][^,]*))re"_s);
    QStringList items;
    for (const QRegularExpressionMatch &match : item.globalMatch(text))
        items.append(match.hasCaptured(1) ? match.captured(1).replace("\"\"", "\"") : match.captured(2).trimmed());
    return items;
}

QString textOf(const QJsonValue &value)
{
    if (value.isDouble())
        return toJsonText(value);
    if (!value.isObject())
        return value.isArray() ? listText(toStringList(value)) : value.toString();
    QStringList pairs;
    const QJsonObject map = value.toObject();
    for (auto member = map.begin(); member != map.end(); ++member)
        pairs.append(member.key() + '=' + member.value().toString());
    return listText(pairs);
}

/// A point always works, and so does the user's own decimal sign. Other text is left to be refused.
QJsonValue numberIn(const QString &text)
{
    bool isNumber = false;
    const double number = QString(text).replace(QLocale().decimalPoint(), "."_L1).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? QJsonValue(number) : QJsonValue(text);
}

QJsonObject mapIn(const QString &text)
{
    QJsonObject map;
    for (const QString &pair : listItems(text))
        map.insert(pair.section(u'=', 0, 0).trimmed(), pair.section(u'=', 1).trimmed());
    return map;
}

bool isNumeric(const SettingSpec &spec)
{
    return spec.kind == Kind::Integer || spec.kind == Kind::Number;
}

/// A range that is short enough to aim in, of a setting that always has a value.
bool suitsSlider(const SettingSpec &spec)
{
    return isNumeric(spec) && !spec.defaultValue.isNull() && spec.maximum - spec.minimum <= 100;
}

double notchesPerUnit(const SettingSpec &spec)
{
    const double range = spec.maximum - spec.minimum;
    return spec.kind == Kind::Integer || range >= 10 ? 1 : range > 2 ? 10 : 100;
}

} // namespace

SettingField::SettingField(SettingSpec spec, QWidget *parent) : QWidget(parent), m_spec(std::move(spec))
{
    QWidget *control = m_spec.kind == Kind::Boolean  ? makeCheckBox()
                       : m_spec.kind == Kind::Choice ? makeChoice()
                                                     : makeLine();
    control->setAccessibleName(labelOf(m_spec));
    control->setAccessibleDescription(m_spec.help);
    control->setToolTip(plainToolTip(m_spec.help));
    control->installEventFilter(this);
    setFocusProxy(control);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    if (suitsSlider(m_spec)) {
        layout->addWidget(makeSlider(), 1);
        control->setFixedWidth(fontMetrics().horizontalAdvance(u"000000"_s) + 12);
    }
    layout->addWidget(control);
    if (!m_spec.look.unit.isEmpty())
        layout->addWidget(new PlainLabel(m_spec.look.unit, TextStyle::Muted));
}

QString SettingField::labelOf(const SettingSpec &spec)
{
    if (!spec.look.label.isEmpty())
        return spec.look.label;
    static const QRegularExpression wordStart(u"(?<=[a-z])(?=[A-Z])"_s);
    const QString words = spec.name.split(wordStart).join(u' ').toLower();
    return words.left(1).toUpper() + words.mid(1);
}

QWidget *SettingField::makeSlider()
{
    const double notches = notchesPerUnit(m_spec);
    m_slider = new QSlider(Qt::Horizontal);
    m_slider->setRange(qRound(m_spec.minimum * notches), qRound(m_spec.maximum * notches));
    m_slider->setPageStep(std::max((m_slider->maximum() - m_slider->minimum()) / 10, 1));
    // A drag is saved once, as it ends. Tab goes to the number.
    m_slider->setTracking(false);
    m_slider->setFocusPolicy(Qt::ClickFocus);
    m_slider->setAccessibleName(labelOf(m_spec));
    m_slider->installEventFilter(this);
    connect(m_slider, &QSlider::sliderMoved, this,
            [this, notches](int notch) { m_line->setText(textOf(notch / notches)); });
    connect(m_slider, &QSlider::valueChanged, this, [this, notches](int notch) { step(notch / notches); });
    return m_slider;
}

void SettingField::step(const QJsonValue &value)
{
    m_steps = m_isByKey ? m_steps + 1 : 0;
    Q_EMIT edited(value);
}

QWidget *SettingField::makeCheckBox()
{
    m_check = new QCheckBox;
    connect(m_check, &QCheckBox::clicked, this, [this](bool isChecked) {
        setValue(isChecked);
        Q_EMIT edited(isChecked);
    });
    return m_check;
}

QWidget *SettingField::makeChoice()
{
    m_choice = new QComboBox;
    m_choice->setPlaceholderText(tr("mixed"));
    m_choice->setFocusPolicy(Qt::StrongFocus);
    m_choice->setMaxVisibleItems(24);
    if (m_spec.defaultValue.isNull())
        m_choice->addItem(tr("not set"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(7);
    QStringList left = m_spec.choices;
    QString group;
    for (const SettingLook::Choice &choice : std::as_const(m_spec.look.choices)) {
        if (!left.removeOne(choice.value))
            continue;
        if (std::exchange(group, choice.group) != choice.group && !choice.group.isEmpty()) {
            auto *heading = new QStandardItem(choice.group);
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(PlainLabel({}, TextStyle::Strong).font());
            qobject_cast<QStandardItemModel *>(m_choice->model())->appendRow(heading);
        }
        m_choice->addItem(choice.value, choice.value);
        m_choice->setItemData(m_choice->count() - 1, plainToolTip(choice.guidance), Qt::ToolTipRole);
    }
    for (const QString &choice : std::as_const(left))
        m_choice->addItem(choice, choice);
    m_choice->view()->setMinimumWidth(m_choice->view()->sizeHintForColumn(0) + 24);
    connect(m_choice, &QComboBox::activated, this, [this] { step(QJsonValue::fromVariant(m_choice->currentData())); });
    return m_choice;
}

QWidget *SettingField::makeLine()
{
    m_line = new QLineEdit;
    connect(m_line, &QLineEdit::editingFinished, this, [this] {
        if (!m_line->isModified())
            return;
        m_line->setModified(false);
        m_steps = 0;
        Q_EMIT edited(typedValue());
    });
    return m_line;
}

void SettingField::setValue(const QJsonValue &value)
{
    const bool isMixed = value.isUndefined();
    if (m_slider && m_slider->isSliderDown())
        return;
    if (m_slider) {
        const QSignalBlocker blocker(m_slider);
        m_slider->setValue(qRound(value.toDouble(m_spec.minimum) * notchesPerUnit(m_spec)));
    }
    if (m_check) {
        m_check->setCheckState(isMixed ? Qt::PartiallyChecked : value.toBool() ? Qt::Checked : Qt::Unchecked);
        m_check->setTristate(isMixed);
        m_check->setText(isMixed ? tr("mixed") : describe(value));
    } else if (m_choice) {
        m_choice->setCurrentIndex(value.isNull() ? 0 : isMixed ? -1 : m_choice->findData(value.toString()));
    } else if (!m_line->isModified()) {
        m_line->setPlaceholderText(isMixed                         ? tr("mixed")
                                   : m_spec.kind == Kind::TextMap  ? tr("name=value, …")
                                   : m_spec.kind == Kind::TextList ? tr("one, another, …")
                                                                   : tr("not set"));
        if (const QString text = textOf(value); text != m_line->text()) {
            m_line->setText(text);
            m_line->setCursorPosition(0);
        }
    }
}

QString SettingField::describe(const QJsonValue &value)
{
    if (value.isBool())
        return value.toBool() ? tr("on") : tr("off");
    const QString text = textOf(value);
    return text.isEmpty() ? tr("not set") : text;
}

QJsonValue SettingField::typedValue() const
{
    const QString text = m_line->text().trimmed();
    if (text.isEmpty() && m_spec.defaultValue.isNull())
        return QJsonValue::Null;
    switch (m_spec.kind) {
    case Kind::TextList:
        return QJsonArray::fromStringList(listItems(text));
    case Kind::TextMap:
        return mapIn(text);
    case Kind::Integer:
    case Kind::Number:
        return text.isEmpty() ? QJsonValue(QJsonValue::Undefined) : numberIn(text);
    default:
        return text;
    }
}

bool SettingField::eventFilter(QObject *control, QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::Enter)
        Q_EMIT entered();
    if (event->type() == QEvent::KeyPress)
        m_isByKey = QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_PageUp, Qt::Key_PageDown}
                        .contains(static_cast<QKeyEvent *>(event)->key());
    else if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::FocusOut)
        m_isByKey = false;
    m_steps = m_isByKey ? m_steps : 0;
    // Scrolling through the form must not change the choices that pass under the pointer.
    if (event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    // With nothing being typed, Undo is the window's.
    if (event->type() == QEvent::ShortcutOverride && m_line && !m_line->isModified()) {
        const auto *key = static_cast<QKeyEvent *>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
    return QWidget::eventFilter(control, event);
}

} // namespace kiln
