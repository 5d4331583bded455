#pragma once

#include "ui/editing/edit_dialog.h"

class QComboBox;
class QLineEdit;
class QRadioButton;

namespace kiln {

class FolderField;
class TargetChoice;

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

/// Renames or removes a platform, and says first what goes with it.
class PlatformDialog : public EditDialog
{
    Q_OBJECT

public:
    enum class Kind { Rename, Remove };

    PlatformDialog(Editor &editor, Kind kind, QWidget *parent);
    void accept() override;

private:
    [[nodiscard]] editing::EditSession::Planner planner() const;
    void rehearse();

    Editor &m_editor;
    Editor::Asker m_asker;
    QComboBox *m_platform;
    QLineEdit *m_name = nullptr; ///< Only for renaming.
    QLabel *m_outcome = nullptr;
};

/// Offers to make a project of a plain folder of art. It is accepted once there is one.
class AdoptionDialog : public EditDialog
{
    Q_OBJECT

public:
    /// Makes the offer, unless the folder holds nothing that Kiln reads. Gives whether it did.
    /// `adopted` gets the project, at once if an earlier offer left one beside the folder.
    static bool offer(const QString &folder, QWidget *parent, const std::function<void(const QString &root)> &adopted);

    void accept() override;

private:
    AdoptionDialog(const QString &folder, QWidget *parent);

    [[nodiscard]] QString root() const;

    QString m_folder;
    QRadioButton *m_link;
    QRadioButton *m_move;
    FolderField *m_place;
    TargetChoice *m_targets = nullptr;
};

} // namespace kiln
