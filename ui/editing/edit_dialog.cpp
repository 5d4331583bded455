#include "ui/editing/edit_dialog.h"

#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QPushButton>

namespace kiln {

EditDialog::EditDialog(const QString &title, const QString &acceptText, QWidget *parent)
    : QDialog(parent), m_body(new QVBoxLayout), m_problemIcon(new QLabel), m_problem(new PlainLabel)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(acceptText, QDialogButtonBox::AcceptRole);
    // So that accept() still finds the field that is being typed in.
    m_accept->setFocusPolicy(Qt::TabFocus);
    m_problemIcon->setPixmap(severityIcon(Severity::Error).pixmap({16, 16}, devicePixelRatio()));
    m_problem->setObjectName("problem");
    m_problem->setWordWrap(true);
    m_problem->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_body->setSpacing(10);

    auto *footer = new QHBoxLayout;
    footer->addWidget(m_problemIcon);
    footer->addWidget(m_problem, 1);
    footer->addWidget(buttons, 0, Qt::AlignBottom);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(12);
    layout->addWidget(new ElidedLabel(title, TextStyle::Heading));
    layout->addLayout(m_body, 1);
    layout->addLayout(footer);
    // Only once the button is in the dialog, which would otherwise give Return to Cancel.
    m_accept->setDefault(true);
    showProblem({});

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLabel *EditDialog::addText(const QString &text)
{
    auto *label = new PlainLabel(text);
    label->setWordWrap(true);
    m_body->addWidget(label);
    return label;
}

void EditDialog::showProblem(const QString &message)
{
    m_problem->setText(message);
    m_problemIcon->setVisible(!message.isEmpty());
}

bool EditDialog::hasProblem() const
{
    return !m_problem->text().isEmpty();
}

void EditDialog::setAcceptable(bool isAcceptable)
{
    m_accept->setEnabled(isAcceptable);
}

void EditDialog::finishWith(Editor &editor, const editing::EditSession::Planner &planner)
{
    setAcceptable(false);
    editor.perform(planner, this, [this](const Result<editing::Edit> &edit) {
        setAcceptable(true);
        if (edit)
            QDialog::accept();
        else
            showProblem(plainMessage(edit.error()));
    });
}

void EditDialog::fitToWidth(int width)
{
    ensurePolished();
    setMinimumSize(width, heightForWidth(width));
    resize(minimumSize());
}

void EditDialog::keyPressEvent(QKeyEvent *event)
{
    if (m_acceptsOnReturn || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
        QDialog::keyPressEvent(event);
}

} // namespace kiln
