#pragma once

#include "ui/editing/editor.h"

#include <QDialog>

class QLabel;
class QVBoxLayout;

namespace kiln {

/// The frame of a dialog that ends in one edit: a heading, a body, a line for what is wrong, and two buttons.
/// It deletes itself when it closes.
class EditDialog : public QDialog
{
    Q_OBJECT

public:
    EditDialog(const QString &title, const QString &acceptText, QWidget *parent);

protected:
    /// Adds a paragraph to the body.
    QLabel *addText(const QString &text);
    [[nodiscard]] QVBoxLayout &body() const { return *m_body; }
    /// An empty message clears the line.
    void showProblem(const QString &message);
    [[nodiscard]] bool hasProblem() const;
    void setAcceptable(bool isAcceptable);
    /// Closes if the edit succeeds, and otherwise says why not.
    void finishWith(Editor &editor, const editing::EditSession::Planner &planner);
    /// Takes this width, and the height that the wrapped text needs.
    void fitToWidth(int width);
    /// Keeps Return for the field that has the focus.
    void ignoreReturn() { m_acceptsOnReturn = false; }
    void keyPressEvent(QKeyEvent *event) override;

private:
    QVBoxLayout *m_body;
    QLabel *m_problemIcon;
    QLabel *m_problem;
    QPushButton *m_accept;
    bool m_acceptsOnReturn = true;
};

} // namespace kiln
