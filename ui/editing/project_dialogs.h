#pragma once

#include "ui/editing/edit_dialog.h"

class QLineEdit;
class QRadioButton;

namespace kiln {

/// Asks for the name of a package or a platform, and adds it.
class AdditionDialog : public EditDialog
{
    Q_OBJECT

public:
    enum class Kind { Package, Platform };

    AdditionDialog(Editor &editor, Kind kind, QWidget *parent);
    void accept() override;

private:
    Editor &m_editor;
    Kind m_kind;
    QLineEdit *m_name;
};

/// Offers to make a project of a plain folder of art. It is accepted once the folder is one.
class AdoptionDialog : public EditDialog
{
    Q_OBJECT

public:
    /// Makes the offer, unless the folder holds nothing that Kiln reads. Gives whether it did.
    static bool offer(const QString &folder, QWidget *parent, const std::function<void()> &adopted);

    void accept() override;

private:
    AdoptionDialog(const QString &folder, QWidget *parent);

    QString m_folder;
    QRadioButton *m_move;
};

} // namespace kiln
