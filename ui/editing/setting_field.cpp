#include "ui/editing/setting_field.h"

#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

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

} // namespace

SettingField::SettingField(SettingSpec spec, QWidget *parent) : QWidget(parent), m_spec(std::move(spec))
{
    QWidget *control = m_spec.kind == Kind::Boolean  ? makeCheckBox()
                       : m_spec.kind == Kind::Choice ? makeChoice()
                                                     : makeLine();
    control->setAccessibleName(m_spec.name);
    control->setAccessibleDescription(m_spec.help);
    control->setToolTip(plainToolTip(m_spec.help));
    control->installEventFilter(this);
    setFocusProxy(control);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(control);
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
    for (const QString &choice : std::as_const(m_spec.choices))
        m_choice->addItem(choice, choice);
    connect(m_choice, &QComboBox::activated, this,
            [this] { Q_EMIT edited(QJsonValue::fromVariant(m_choice->currentData())); });
    return m_choice;
}

QWidget *SettingField::makeLine()
{
    m_line = new QLineEdit;
    connect(m_line, &QLineEdit::editingFinished, this, [this] {
        if (!m_line->isModified())
            return;
        m_line->setModified(false);
        Q_EMIT edited(typedValue());
    });
    return m_line;
}

void SettingField::setValue(const QJsonValue &value)
{
    const bool isMixed = value.isUndefined();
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
