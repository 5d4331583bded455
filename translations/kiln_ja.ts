<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>kiln::AdditionDialog</name>
    <message>
        <source>Add a Package</source>
        <translation>パッケージを追加</translation>
    </message>
    <message>
        <source>Add a Platform</source>
        <translation>プラットフォームを追加</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>A package is a folder of sources that your game downloads as one piece.</source>
        <translation>パッケージは、ゲームがひとまとまりでダウンロードするソースのフォルダーです。</translation>
    </message>
    <message>
        <source>A platform gets its own build of every package. A file tagged with its name, such as brick.android.png, replaces the generic one there.</source>
        <translation>各パッケージはプラットフォームごとにビルドされます。brick.android.png のようにその名前をタグに持つファイルは、汎用ファイルの代わりに使われます。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>%1 を追加しました。</translation>
    </message>
</context>
<context>
    <name>kiln::AdoptionDialog</name>
    <message>
        <source>Make a Project of This Folder?</source>
        <translation>このフォルダーをプロジェクトにしますか?</translation>
    </message>
    <message>
        <source>Make a &amp;Project</source>
        <translation>プロジェクトを作成(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Use the files where they are, and keep the project in:</source>
        <translation>ファイルは今の場所のまま使い、プロジェクトを次の場所に置く(&amp;U):</translation>
    </message>
    <message>
        <source>&amp;Move the files into packages/Core.source, inside this folder</source>
        <translation>このフォルダー内の packages/Core.source にファイルを移動する(&amp;M)</translation>
    </message>
    <message>
        <source>The project&apos;s folder</source>
        <translation>プロジェクトのフォルダー</translation>
    </message>
    <message>
        <source>%1 holds art, but is not a project yet.</source>
        <translation>%1 にはアセットがありますが、まだプロジェクトではありません。</translation>
    </message>
    <message>
        <source>C&amp;opy them there, and work on the copies from now on</source>
        <translation>そこへコピーし、今後はコピーで作業する(&amp;O)</translation>
    </message>
</context>
<context>
    <name>kiln::AtlasDialog</name>
    <message>
        <source>Make an Atlas of %1</source>
        <translation>%1 からアトラスを作成</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>作成(&amp;C)</translation>
    </message>
    <message>
        <source>Looking for images…</source>
        <translation>画像を探しています…</translation>
    </message>
    <message>
        <source>&amp;Ship them only in the atlas</source>
        <translation>アトラスの中でのみ配布する(&amp;S)</translation>
    </message>
    <message numerus="yes">
        <source>%1 will pack %n image(s), and any that are added to the folder later.</source>
        <translation>
            <numerusform>%1 は %n 枚の画像と、後でフォルダーに追加される画像をまとめます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Other files use %n of them, such as %1, which will also ship as before.</source>
        <translation>
            <numerusform>そのうち %n 枚（%1 など）は他のファイルが使っているため、これまでどおり個別にも配布されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 を作成</translation>
    </message>
    <message>
        <source>Made %1. Build to see its pages.</source>
        <translation>%1 を作成しました。ビルドするとページを確認できます。</translation>
    </message>
</context>
<context>
    <name>kiln::BuildActions</name>
    <message>
        <source>%L1 processed</source>
        <translation>処理 %L1 件</translation>
    </message>
    <message>
        <source>%L1 from the cache</source>
        <translation>キャッシュから %L1 件</translation>
    </message>
    <message>
        <source>%L1 removed</source>
        <translation>削除 %L1 件</translation>
    </message>
    <message>
        <source>Cancelled. What was finished is kept.</source>
        <translation>キャンセルしました。完了した分は残ります。</translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation>すべて最新です。</translation>
    </message>
    <message>
        <source>&amp;Build Changed</source>
        <translation>変更分をビルド(&amp;B)</translation>
    </message>
    <message>
        <source>Builds whatever is new, stale or failed.</source>
        <translation>新規、要更新、失敗のものをビルドします。</translation>
    </message>
    <message>
        <source>Build &amp;Selected</source>
        <translation>選択分をビルド(&amp;S)</translation>
    </message>
    <message>
        <source>Builds what changed among the selected rows.</source>
        <translation>選択した行のうち、変更されたものをビルドします。</translation>
    </message>
    <message>
        <source>&amp;Rebuild</source>
        <translation>リビルド(&amp;R)</translation>
    </message>
    <message>
        <source>Builds everything again, without the cache.</source>
        <translation>キャッシュを使わずに、すべてビルドし直します。</translation>
    </message>
    <message>
        <source>Rebuild S&amp;elected</source>
        <translation>選択分をリビルド(&amp;E)</translation>
    </message>
    <message>
        <source>Builds the selected rows again, without the cache.</source>
        <translation>キャッシュを使わずに、選択した行をビルドし直します。</translation>
    </message>
    <message>
        <source>Chec&amp;k for Changes</source>
        <translation>変更を確認(&amp;K)</translation>
    </message>
    <message>
        <source>Looks at the sources again, and builds nothing.</source>
        <translation>ソースを調べ直します。ビルドはしません。</translation>
    </message>
    <message>
        <source>C&amp;lean</source>
        <translation>クリーン(&amp;L)</translation>
    </message>
    <message>
        <source>Deletes the built files. Sources and published versions stay.</source>
        <translation>ビルド済みファイルを削除します。ソースと公開済みバージョンは残ります。</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>キャンセル(&amp;C)</translation>
    </message>
    <message>
        <source>Stops, and keeps what is finished.</source>
        <translation>中止します。完了した分は残ります。</translation>
    </message>
    <message>
        <source>&amp;Publish…</source>
        <translation>公開(&amp;P)…</translation>
    </message>
    <message>
        <source>Packs a new version for players.</source>
        <translation>プレイヤー向けの新しいバージョンを作成します。</translation>
    </message>
    <message>
        <source>Nothing was built, since the project may not run its programs.</source>
        <translation>プロジェクトのプログラムの実行が許可されていないため、何もビルドしませんでした。</translation>
    </message>
    <message>
        <source>The built files are deleted. The next build takes them from the cache.</source>
        <translation>ビルド済みファイルを削除しました。次のビルドでキャッシュから復元されます。</translation>
    </message>
    <message>
        <source>%L1 from the shared cache</source>
        <translation>共有キャッシュから %L1 件</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Vers&amp;ions…</source>
        <translation>バージョン(&amp;I)…</translation>
    </message>
    <message>
        <source>Lists what was published, to roll back, promote or prune.</source>
        <translation>公開済みのものを一覧表示し、ロールバック、昇格、整理を行います。</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>%1 で完了</translation>
    </message>
</context>
<context>
    <name>kiln::CacheSecret</name>
    <message>
        <source>The system&apos;s keychain did not give the shared cache&apos;s password (%1). Type it again under Build › Shared Cache.</source>
        <translation>システムのキーチェーンから共有キャッシュのパスワードを取得できませんでした (%1)。ビルド › 共有キャッシュ で入力し直してください。</translation>
    </message>
    <message>
        <source>No keychain took the shared cache&apos;s password (%1), so Kiln forgets it when it closes. Type it again then, or set KILN_SHARED_CACHE_PASSWORD.</source>
        <translation>共有キャッシュのパスワードをキーチェーンに保存できなかったため (%1)、Kiln を終了すると失われます。次回入力し直すか、KILN_SHARED_CACHE_PASSWORD を設定してください。</translation>
    </message>
</context>
<context>
    <name>kiln::ChoicesPage</name>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>What to publish</source>
        <translation>公開する内容</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>&amp;Platforms</source>
        <translation>プラットフォーム(&amp;P)</translation>
    </message>
    <message>
        <source>P&amp;ackages</source>
        <translation>パッケージ(&amp;A)</translation>
    </message>
    <message>
        <source>What you leave out keeps its files from the last version.</source>
        <translation>選ばなかったものは、前のバージョンのファイルを引き継ぎます。</translation>
    </message>
    <message>
        <source>&amp;Channel</source>
        <translation>チャンネル(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>フォルダー(&amp;F)</translation>
    </message>
    <message>
        <source>Choose at least one platform and one package.</source>
        <translation>プラットフォームとパッケージを 1 つ以上選んでください。</translation>
    </message>
    <message>
        <source>Give the channel a plain name, such as dev, beta or live.</source>
        <translation>チャンネルには dev、beta、live のような単純な名前を付けてください。</translation>
    </message>
    <message>
        <source>Choose a folder to publish to.</source>
        <translation>公開先のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>公開先: %1</translation>
    </message>
    <message>
        <source>&amp;Save Preset</source>
        <translation>プリセットを保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Remember the channel, the folder, patches and copies for this project</source>
        <translation>チャンネル、フォルダー、パッチ、コピーをこのプロジェクト用に記憶する(&amp;R)</translation>
    </message>
    <message>
        <source>Players who have one of these versions download only what changed.</source>
        <translation>これらのバージョンを持つプレイヤーは、変更分だけをダウンロードします。</translation>
    </message>
    <message>
        <source>C&amp;ontent</source>
        <translation>コンテンツ(&amp;O)</translation>
    </message>
    <message>
        <source>Pr&amp;eset</source>
        <translation>プリセット(&amp;E)</translation>
    </message>
    <message>
        <source>Earlier versions to pa&amp;tch from</source>
        <translation>パッチ元にする過去のバージョン数(&amp;T)</translation>
    </message>
    <message>
        <source>Precompressed copies</source>
        <translation>圧縮済みコピー</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>コンテンツ</translation>
    </message>
    <message>
        <source>The project as it is now</source>
        <translation>現在のプロジェクト</translation>
    </message>
    <message>
        <source>&amp;Versions…</source>
        <translation>バージョン(&amp;V)…</translation>
    </message>
    <message>
        <source>Roll back to an earlier version, or promote one from another channel.</source>
        <translation>以前のバージョンにロールバックするか、別のチャンネルから昇格します。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Choose one, or type a name</source>
        <translation>選択するか、名前を入力</translation>
    </message>
    <message>
        <source>A web server can send this smaller copy in place of the package.</source>
        <translation>Web サーバーは、パッケージの代わりにこの小さいコピーを送信できます。</translation>
    </message>
    <message>
        <source>The Preset Was Not Saved</source>
        <translation>プリセットは保存されませんでした</translation>
    </message>
    <message>
        <source>The preset “%1” is saved in publish.json.</source>
        <translation>プリセット「%1」を publish.json に保存しました。</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Mend the project&apos;s configuration first.</source>
        <translation>先にプロジェクトの構成を修正してください。</translation>
    </message>
    <message>
        <source>Version %1 of “%2”</source>
        <translation>「%2」のバージョン %1</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>デプロイ先</translation>
    </message>
    <message>
        <source>&amp;Upload the new version there</source>
        <translation>新しいバージョンをそこへアップロード(&amp;U)</translation>
    </message>
    <message>
        <source>None. A folder, or an rclone remote: cdn:game/live</source>
        <translation>なし。フォルダーまたは rclone のリモート: cdn:game/live</translation>
    </message>
    <message>
        <source>Where players download this channel. Its history goes on from what is there, on any computer.</source>
        <translation>プレイヤーがこのチャンネルをダウンロードする場所です。どのコンピューターからでも、そこにある履歴を引き継ぎます。</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation>デプロイ先(&amp;D)</translation>
    </message>
    <message>
        <source>The folder is on this computer. Give a remote as the destination.</source>
        <translation>フォルダーはこのコンピューター上の場所です。リモートはデプロイ先に指定してください。</translation>
    </message>
    <message>
        <source>Goes to %1, and then to %2</source>
        <translation>公開先: %1、続いて %2</translation>
    </message>
</context>
<context>
    <name>kiln::CommandField</name>
    <message>
        <source>The same in CI</source>
        <translation>CI で同じことをするには</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>コピー(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>kiln::DetailsPanel</name>
    <message>
        <source>The file that each platform gets</source>
        <translation>各プラットフォームで使われるファイル</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Gets</source>
        <translation>使用ファイル</translation>
    </message>
    <message>
        <source>As</source>
        <translation>区分</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>No resource selected</source>
        <translation>リソースが選択されていません</translation>
    </message>
    <message>
        <source>Select one to see which file each platform gets.</source>
        <translation>選択すると、各プラットフォームで使われるファイルが表示されます。</translation>
    </message>
    <message>
        <source>tagged %1</source>
        <translation>タグ %1</translation>
    </message>
    <message>
        <source>source %1</source>
        <translation>ソース %1</translation>
    </message>
    <message>
        <source>processor %1</source>
        <translation>プロセッサー %1</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%2 で%1: %3</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>オーバーライド</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>オリジナル</translation>
    </message>
    <message>
        <source>Inherited</source>
        <translation>継承</translation>
    </message>
    <message>
        <source>Own settings</source>
        <translation>専用の設定</translation>
    </message>
</context>
<context>
    <name>kiln::EditActions</name>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>エディターで開く(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;name or Move…</source>
        <translation>名前の変更または移動(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
    <message>
        <source>Show in &amp;File Manager</source>
        <translation>ファイルマネージャーで表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Import Files…</source>
        <translation>ファイルをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Add a Pac&amp;kage…</source>
        <translation>パッケージを追加(&amp;K)…</translation>
    </message>
    <message>
        <source>Add a P&amp;latform…</source>
        <translation>プラットフォームを追加(&amp;L)…</translation>
    </message>
    <message>
        <source>Edit the &amp;Pipeline…</source>
        <translation>パイプラインを編集(&amp;P)…</translation>
    </message>
    <message>
        <source>Cannot Change the Project</source>
        <translation>プロジェクトを変更できません</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>プロジェクト(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>元に戻す(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>やり直す(&amp;R): %1</translation>
    </message>
    <message>
        <source>Drop to import into %1.</source>
        <translation>ドロップすると %1 にインポートします。</translation>
    </message>
    <message>
        <source>Import into %1</source>
        <translation>%1 にインポート</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>インポート中…</translation>
    </message>
    <message>
        <source>There is nothing new to import into %1.</source>
        <translation>%1 に新しくインポートするものはありません。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n file(s) into %1.</source>
        <translation>
            <numerusform>%n 個のファイルを %1 にインポートしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) were taken, and got a number.</source>
        <translation>
            <numerusform>%n 個の名前は使用済みのため、番号を付けました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>Add .%1 to the Pipeline</source>
        <translation>.%1 をパイプラインに追加</translation>
    </message>
    <message>
        <source>The next build includes .%1 files.</source>
        <translation>次のビルドから .%1 ファイルも対象になります。</translation>
    </message>
    <message>
        <source>Cannot Edit the Pipeline</source>
        <translation>パイプラインを編集できません</translation>
    </message>
    <message>
        <source>&amp;Rename a Platform…</source>
        <translation>プラットフォームの名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;move a Platform…</source>
        <translation>プラットフォームを削除(&amp;M)…</translation>
    </message>
    <message>
        <source>Ignore %1</source>
        <translation>%1 を無視</translation>
    </message>
    <message>
        <source>Kiln now ignores %1.</source>
        <translation>今後 %1 を無視します。</translation>
    </message>
    <message>
        <source>Du&amp;plicate</source>
        <translation>複製(&amp;P)</translation>
    </message>
    <message>
        <source>Ne&amp;w Folder…</source>
        <translation>新しいフォルダー(&amp;W)…</translation>
    </message>
    <message>
        <source>Make an &amp;Atlas…</source>
        <translation>アトラスを作成(&amp;A)…</translation>
    </message>
</context>
<context>
    <name>kiln::Editor</name>
    <message>
        <source>Undone: %1</source>
        <translation>元に戻しました: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>やり直しました: %1</translation>
    </message>
    <message>
        <source>The change waits for a build to end.</source>
        <translation>ビルドが終わってから変更します。</translation>
    </message>
</context>
<context>
    <name>kiln::ExportDialog</name>
    <message>
        <source>Nothing was exported.</source>
        <translation>何もエクスポートされませんでした。</translation>
    </message>
    <message>
        <source>Exported: %L1 written, %L2 deleted, %L3 unchanged.</source>
        <translation>エクスポートしました: 書き込み %L1 件、削除 %L2 件、変更なし %L3 件。</translation>
    </message>
    <message>
        <source>The build has warnings: see Problems.</source>
        <translation>ビルドに警告があります。「問題」を確認してください。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation>フォルダーにエクスポート</translation>
    </message>
    <message>
        <source>Writes plain files with readable names, for an engine that has no Kiln runtime. Your own files in the folder stay as they are.</source>
        <translation>Kiln のランタイムがないエンジン向けに、読みやすい名前の通常のファイルを書き出します。フォルダーにあるご自身のファイルはそのまま残ります。</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Platform</source>
        <translation>プラットフォーム(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>フォルダー(&amp;F)</translation>
    </message>
    <message>
        <source>Building and exporting…</source>
        <translation>ビルドしてエクスポート中…</translation>
    </message>
</context>
<context>
    <name>kiln::FolderDialog</name>
    <message>
        <source>New Folder</source>
        <translation>新しいフォルダー</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>作成(&amp;C)</translation>
    </message>
    <message>
        <source>It will be in %1.</source>
        <translation>%1 の中に作成されます。</translation>
    </message>
    <message>
        <source>The folder&apos;s name</source>
        <translation>フォルダーの名前</translation>
    </message>
</context>
<context>
    <name>kiln::FolderField</name>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
</context>
<context>
    <name>kiln::InspectorPanel</name>
    <message>
        <source>Platform to edit settings for</source>
        <translation>設定を編集するプラットフォーム</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>何も選択されていません</translation>
    </message>
    <message>
        <source>Select files or a folder to change how they are built.</source>
        <translation>ファイルかフォルダーを選択すると、ビルド方法を変更できます。</translation>
    </message>
    <message>
        <source>All platforms</source>
        <translation>すべてのプラットフォーム</translation>
    </message>
    <message>
        <source>Point at a setting to see what a change would rebuild.</source>
        <translation>設定にポインターを合わせると、変更でリビルドされるものが表示されます。</translation>
    </message>
    <message>
        <source>The settings cannot be read</source>
        <translation>設定を読み込めません</translation>
    </message>
    <message>
        <source>No settings</source>
        <translation>設定はありません</translation>
    </message>
    <message>
        <source>Nothing here is built for %1.</source>
        <translation>ここには %1 向けにビルドされるものがありません。</translation>
    </message>
    <message numerus="yes">
        <source>A change rebuilds %n resource(s).</source>
        <translation>
            <numerusform>変更すると %n 個のリソースがリビルドされます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset %1 of %2</source>
        <translation>%2 の %1 をリセット</translation>
    </message>
    <message>
        <source>Change %1 of %2</source>
        <translation>%2 の %1 を変更</translation>
    </message>
    <message numerus="yes">
        <source>%1 is saved. %n resource(s) will be rebuilt.</source>
        <translation>
            <numerusform>%1 を保存しました。%n 個のリソースがリビルドされます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing here is built. Project ▸ Edit the Pipeline says what builds a type of file.</source>
        <translation>ここにはビルドされるものがありません。ファイルの種類ごとのビルド方法は、プロジェクト ▸ パイプラインを編集 で指定します。</translation>
    </message>
</context>
<context>
    <name>kiln::LiveActions</name>
    <message>
        <source>Serving the web page at %1, content at %2 and reload events at %3</source>
        <translation>Web ページを %1、コンテンツを %2、リロードイベントを %3 で配信中</translation>
    </message>
    <message>
        <source>Build &amp;on Save</source>
        <translation>保存時にビルド(&amp;O)</translation>
    </message>
    <message>
        <source>Ser&amp;ve</source>
        <translation>配信(&amp;V)</translation>
    </message>
    <message>
        <source>Open in Bro&amp;wser</source>
        <translation>ブラウザーで開く(&amp;W)</translation>
    </message>
    <message>
        <source>Builds each file as soon as it is saved.</source>
        <translation>ファイルが保存されるとすぐにビルドします。</translation>
    </message>
    <message>
        <source>Built at %1</source>
        <translation>%1 にビルド</translation>
    </message>
    <message>
        <source>Build on Save is off, since the project may not run its programs.</source>
        <translation>プロジェクトのプログラムの実行が許可されていないため、保存時のビルドはオフです。</translation>
    </message>
    <message>
        <source>Cannot Serve the Project</source>
        <translation>プロジェクトを配信できません</translation>
    </message>
    <message>
        <source>Not published</source>
        <translation>未公開</translation>
    </message>
    <message>
        <source>Stopped serving.</source>
        <translation>配信を停止しました。</translation>
    </message>
    <message>
        <source>Serves the content to a game on this computer, and tells it of each save.</source>
        <translation>このコンピューター上のゲームにコンテンツを配信し、保存のたびに通知します。</translation>
    </message>
    <message>
        <source>Kiln found no browser. The page is at %1</source>
        <translation>ブラウザーが見つかりません。ページは %1 にあります</translation>
    </message>
</context>
<context>
    <name>kiln::LiveProject</name>
    <message>
        <source>Files changed during each of the last builds, so Kiln slows down until that stops. Does a processor write into a package?</source>
        <translation>直近のビルド中に毎回ファイルが変更されたため、収まるまでビルドの間隔を空けます。プロセッサーがパッケージ内に書き込んでいませんか?</translation>
    </message>
    <message>
        <source>That may pass, so Kiln keeps trying.</source>
        <translation>一時的な問題の可能性があるため、再試行を続けます。</translation>
    </message>
</context>
<context>
    <name>kiln::LogModel</name>
    <message>
        <source>Resource</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>%L1 platforms</source>
        <translation>%L1 個のプラットフォーム</translation>
    </message>
</context>
<context>
    <name>kiln::LogPanel</name>
    <message>
        <source>Resources in the log</source>
        <translation>ログに表示するリソース</translation>
    </message>
    <message>
        <source>All resources</source>
        <translation>すべてのリソース</translation>
    </message>
    <message>
        <source>Selected resources</source>
        <translation>選択したリソース</translation>
    </message>
    <message>
        <source>Severity in the log</source>
        <translation>ログに表示する重大度</translation>
    </message>
    <message>
        <source>All messages</source>
        <translation>すべてのメッセージ</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>警告とエラー</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>No messages</source>
        <translation>メッセージはありません</translation>
    </message>
    <message>
        <source>Select a resource to read what its last build printed.</source>
        <translation>リソースを選択すると、前回のビルドの出力を読めます。</translation>
    </message>
    <message>
        <source>Builds print here. For earlier builds, choose “Selected resources” above.</source>
        <translation>ビルドの出力がここに表示されます。以前のビルドは、上で「選択したリソース」を選んでください。</translation>
    </message>
</context>
<context>
    <name>kiln::MainWindow</name>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>新規プロジェクト(&amp;N)…</translation>
    </message>
    <message>
        <source>Try the &amp;Sample…</source>
        <translation>サンプルを試す(&amp;S)…</translation>
    </message>
    <message>
        <source>Ember Isle, a small game for three platforms.</source>
        <translation>3 つのプラットフォーム向けの小さなゲーム、Ember Isle。</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったプロジェクト(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>プロジェクトを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>ビルド(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Trust This Project&apos;s Programs</source>
        <translation>このプロジェクトのプログラムを信頼する(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Kiln</source>
        <translation>Kiln について(&amp;A)</translation>
    </message>
    <message>
        <source>About Kiln</source>
        <translation>Kiln について</translation>
    </message>
    <message>
        <source>Kiln %1 builds and publishes a game&apos;s content for every platform.

It is free software, under the MIT licence. Its translations are model-translated.</source>
        <translation>Kiln %1 は、ゲームのコンテンツを各プラットフォーム向けにビルドして公開します。

MIT ライセンスのフリーソフトウェアです。翻訳は言語モデルによるものです。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt について(&amp;Q)</translation>
    </message>
    <message>
        <source>Cannot Open the Project</source>
        <translation>プロジェクトを開けません</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>バリアント</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参照関係</translation>
    </message>
    <message>
        <source>S&amp;hared Cache…</source>
        <translation>共有キャッシュ(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Open a Folder…</source>
        <translation>フォルダーを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Any folder of art will do, and so will a project.</source>
        <translation>アセットの入ったフォルダーでも、プロジェクトでも開けます。</translation>
    </message>
    <message>
        <source>An empty project, set up for your engine and devices.</source>
        <translation>お使いのエンジンとデバイスに合わせて設定された、空のプロジェクトです。</translation>
    </message>
    <message>
        <source>Choose Blender…</source>
        <translation>Blender を選択…</translation>
    </message>
    <message>
        <source>Choose the Blender That Builds .blend Files</source>
        <translation>.blend ファイルのビルドに使う Blender を選択</translation>
    </message>
    <message>
        <source>Open a Project or a Folder of Art</source>
        <translation>プロジェクトまたはアセットのフォルダーを開く</translation>
    </message>
</context>
<context>
    <name>kiln::MoveDialog</name>
    <message>
        <source>Rename or Move %1</source>
        <translation>%1 の名前の変更または移動</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移動(&amp;M)</translation>
    </message>
    <message>
        <source>What the move changes</source>
        <translation>移動による変更</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>New path in the package</source>
        <translation>パッケージ内の新しいパス</translation>
    </message>
    <message>
        <source>Type a new name, or another folder. Variants, settings and references follow.</source>
        <translation>新しい名前か別のフォルダーを入力してください。バリアント、設定、参照も追従します。</translation>
    </message>
    <message>
        <source>What would change shows here.</source>
        <translation>変更される内容がここに表示されます。</translation>
    </message>
    <message>
        <source>Nothing would move.</source>
        <translation>移動するものはありません。</translation>
    </message>
    <message>
        <source>moves to %1</source>
        <translation>%1 へ移動</translation>
    </message>
    <message>
        <source>&quot;%1&quot; becomes &quot;%2&quot;</source>
        <translation>「%1」を「%2」に変更</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) will move.</source>
        <translation>
            <numerusform>%n 項目を移動します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) will be rewritten.</source>
        <translation>
            <numerusform>%n 件の参照を書き換えます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reference(s) cannot be, and may need mending.</source>
        <translation>
            <numerusform>%n 件の参照は書き換えられないため、修正が必要かもしれません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 を移動</translation>
    </message>
    <message>
        <source>Moved %1 to %2.</source>
        <translation>%1 を %2 へ移動しました。</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; becomes &quot;%2&quot;, %n times</source>
        <translation>
            <numerusform>「%1」を「%2」に変更 (%n 箇所)</numerusform>
        </translation>
    </message>
    <message>
        <source>Type another folder. Variants, settings and references follow.</source>
        <translation>別のフォルダーを入力してください。バリアント、設定、参照も追従します。</translation>
    </message>
</context>
<context>
    <name>kiln::NewProjectDialog</name>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Copy the Sample</source>
        <translation>サンプルをコピー</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>マイゲーム</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Location</source>
        <translation>場所(&amp;L)</translation>
    </message>
    <message>
        <source>%1 is a project already.</source>
        <translation>%1 はすでにプロジェクトです。</translation>
    </message>
    <message>
        <source>The project will be in %1.</source>
        <translation>プロジェクトは %1 に作成されます。</translation>
    </message>
    <message>
        <source>Give the project a name that a folder can have.</source>
        <translation>フォルダー名に使える名前を付けてください。</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>作成(&amp;C)</translation>
    </message>
</context>
<context>
    <name>kiln::PicturePair</name>
    <message>
        <source>No picture</source>
        <translation>画像なし</translation>
    </message>
    <message>
        <source>It has changed since this review.</source>
        <translation>このレビューの後に変更されました。</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>変更前と変更後</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
</context>
<context>
    <name>kiln::PipelineDialog</name>
    <message>
        <source>Pipeline</source>
        <translation>パイプライン</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>File types</source>
        <translation>ファイルタイプ</translation>
    </message>
    <message>
        <source>What builds each type of file. Folders and files can still override these settings.</source>
        <translation>ファイルタイプごとのビルド方法です。これらの設定は、フォルダーやファイルごとに上書きできます。</translation>
    </message>
    <message>
        <source>New extension</source>
        <translation>新しい拡張子</translation>
    </message>
    <message>
        <source>Platform of the new entry</source>
        <translation>新しいエントリーのプラットフォーム</translation>
    </message>
    <message>
        <source>All platforms</source>
        <translation>すべてのプラットフォーム</translation>
    </message>
    <message>
        <source>Add Entry</source>
        <translation>エントリーを追加</translation>
    </message>
    <message>
        <source>Remove Entry</source>
        <translation>エントリーを削除</translation>
    </message>
    <message>
        <source>Nothing is built yet. Add an extension below.</source>
        <translation>ビルドするものがまだありません。下で拡張子を追加してください。</translation>
    </message>
    <message>
        <source>Edit the Pipeline</source>
        <translation>パイプラインを編集</translation>
    </message>
    <message>
        <source>The pipeline is saved.</source>
        <translation>パイプラインを保存しました。</translation>
    </message>
</context>
<context>
    <name>kiln::PipelineEntryForm</name>
    <message>
        <source>A program of your own</source>
        <translation>独自のプログラム</translation>
    </message>
    <message>
        <source>A content.js processor</source>
        <translation>content.js のプロセッサー</translation>
    </message>
    <message>
        <source>&amp;Built by</source>
        <translation>ビルド方法(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>プログラム(&amp;P)</translation>
    </message>
    <message>
        <source>Its name, or its path.</source>
        <translation>プログラムの名前またはパス。</translation>
    </message>
    <message>
        <source>Ar&amp;guments</source>
        <translation>引数(&amp;G)</translation>
    </message>
    <message>
        <source>With commas between them. Kiln fills in {input}, {output}, {platform} and {depfile}.</source>
        <translation>カンマで区切ります。{input}、{output}、{platform}、{depfile} は Kiln が置き換えます。</translation>
    </message>
    <message>
        <source>Output &amp;extension</source>
        <translation>出力の拡張子(&amp;E)</translation>
    </message>
    <message>
        <source>By default, the source&apos;s.</source>
        <translation>既定ではソースと同じです。</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>タイプ(&amp;T)</translation>
    </message>
    <message>
        <source>What the game knows these resources as.</source>
        <translation>ゲーム側から見た、これらのリソースのタイプ。</translation>
    </message>
    <message>
        <source>Name the program.</source>
        <translation>プログラムを指定してください。</translation>
    </message>
    <message>
        <source>Also &amp;depends on</source>
        <translation>追加の依存ファイル(&amp;D)</translation>
    </message>
    <message>
        <source>Passed &amp;variables</source>
        <translation>渡す環境変数(&amp;V)</translation>
    </message>
</context>
<context>
    <name>kiln::PlatformDialog</name>
    <message>
        <source>Rename a Platform</source>
        <translation>プラットフォームの名前を変更</translation>
    </message>
    <message>
        <source>Remove a Platform</source>
        <translation>プラットフォームを削除</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>名前を変更(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Its files, settings and budgets follow, and it keeps its profile. Games that are out already ask for the former name.</source>
        <translation>ファイル、設定、バジェットも合わせて変更され、プロファイルは維持されます。リリース済みのゲームは以前の名前で要求します。</translation>
    </message>
    <message>
        <source>Its settings and budgets go too. Files that are only for it go to the trash, since they would otherwise ship everywhere. Undo brings it all back.</source>
        <translation>設定とバジェットも削除されます。専用のファイルは、残すとすべてのプラットフォームに同梱されてしまうため、ごみ箱に移動します。「元に戻す」ですべて復元できます。</translation>
    </message>
    <message>
        <source>&amp;Platform</source>
        <translation>プラットフォーム(&amp;P)</translation>
    </message>
    <message>
        <source>New &amp;name</source>
        <translation>新しい名前(&amp;N)</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前を変更</translation>
    </message>
    <message>
        <source>Renamed %1 to %2.</source>
        <translation>%1 の名前を %2 に変更しました。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 を削除しました。</translation>
    </message>
    <message numerus="yes">
        <source>%n settings file(s) will change.</source>
        <translation>
            <numerusform>%n 個の設定ファイルが変更されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will be renamed.</source>
        <translation>
            <numerusform>%n 個のファイルの名前が変更されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will go to the trash.</source>
        <translation>
            <numerusform>%n 個のファイルがごみ箱に移動されます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kiln::ProblemModel</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
</context>
<context>
    <name>kiln::ProblemsPanel</name>
    <message>
        <source>Stale, by reason</source>
        <translation>要更新を理由別に表示</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題はありません</translation>
    </message>
    <message>
        <source>Errors, warnings and files that nothing builds show here.</source>
        <translation>エラー、警告、ビルドされないファイルがここに表示されます。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Copy Report</source>
        <translation>レポートをコピー</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>問題 (%L1)</translation>
    </message>
    <message>
        <source>Ship .%1 Files Unchanged</source>
        <translation>.%1 ファイルをそのまま同梱</translation>
    </message>
    <message>
        <source>Build .%1 Files with “%2”</source>
        <translation>.%1 ファイルを「%2」でビルド</translation>
    </message>
    <message>
        <source>Adds .%1 to pipeline.json.</source>
        <translation>pipeline.json に .%1 を追加します。</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>レポートをクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>Leaves these files out, and stops warning of them.</source>
        <translation>これらのファイルを除外し、警告も出さないようにします。</translation>
    </message>
    <message>
        <source>Builds this file, and ignores the others. Nothing is deleted.</source>
        <translation>このファイルをビルドし、ほかは無視します。何も削除されません。</translation>
    </message>
    <message>
        <source>Keep This One: %1</source>
        <translation>これを使う: %1</translation>
    </message>
</context>
<context>
    <name>kiln::ProgressPage</name>
    <message>
        <source>Publishing</source>
        <translation>公開中</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>公開中…</translation>
    </message>
    <message>
        <source>You can cancel at any moment. Players see the new version only once all of it is written.</source>
        <translation>いつでもキャンセルできます。新しいバージョンは、すべて書き込まれてからプレイヤーに見えるようになります。</translation>
    </message>
</context>
<context>
    <name>kiln::ProjectContext</name>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 は存在しません。</translation>
    </message>
    <message>
        <source>No program on this computer opens %1.</source>
        <translation>%1 を開けるプログラムがこのコンピューターにありません。</translation>
    </message>
</context>
<context>
    <name>kiln::PublishWizard</name>
    <message>
        <source>Publish %1</source>
        <translation>%1 を公開</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>次へ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Publish</source>
        <translation>公開(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>完了(&amp;D)</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Mend the project&apos;s configuration first.</source>
        <translation>先にプロジェクトの構成を修正してください。</translation>
    </message>
    <message>
        <source>E&amp;xport to a Folder…</source>
        <translation>フォルダーにエクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>Export to a Folder</source>
        <translation>フォルダーにエクスポート</translation>
    </message>
</context>
<context>
    <name>kiln::ReferencesPanel</name>
    <message>
        <source>Uses</source>
        <translation>参照先</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>参照元</translation>
    </message>
    <message>
        <source>Unused files</source>
        <translation>未使用のファイル</translation>
    </message>
    <message>
        <source>Unused Files</source>
        <translation>未使用のファイル</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>何も選択されていません</translation>
    </message>
    <message numerus="yes">
        <source>%n unused file(s)</source>
        <translation>
            <numerusform>未使用のファイル %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game&apos;s code may still load these by name.</source>
        <translation>ゲームのコードが名前で読み込んでいる可能性はあります。</translation>
    </message>
    <message>
        <source>The project cannot be read</source>
        <translation>プロジェクトを読み込めません</translation>
    </message>
    <message>
        <source>It uses no other file.</source>
        <translation>ほかのファイルは使っていません。</translation>
    </message>
    <message>
        <source>Select a file to see what it needs.</source>
        <translation>ファイルを選択すると、その参照先が表示されます。</translation>
    </message>
    <message>
        <source>Nothing in the project uses it.</source>
        <translation>プロジェクト内のどこからも使われていません。</translation>
    </message>
    <message>
        <source>Select a file to see what needs it.</source>
        <translation>ファイルを選択すると、その参照元が表示されます。</translation>
    </message>
    <message>
        <source>Every file is in use.</source>
        <translation>すべてのファイルが使われています。</translation>
    </message>
</context>
<context>
    <name>kiln::RemovalDialog</name>
    <message>
        <source>Delete %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>ごみ箱に移動(&amp;T)</translation>
    </message>
    <message>
        <source>Looking for what would break…</source>
        <translation>影響を調べています…</translation>
    </message>
    <message>
        <source>What deleting changes</source>
        <translation>削除による変更</translation>
    </message>
    <message>
        <source>loses %1</source>
        <translation>%1 を参照できなくなります</translation>
    </message>
    <message>
        <source>goes to the trash</source>
        <translation>ごみ箱へ移動</translation>
    </message>
    <message>
        <source>Nothing else in the project would break. You can undo this.</source>
        <translation>プロジェクトのほかの部分に影響はありません。この操作は元に戻せます。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) that use this may break. You can undo this.</source>
        <translation>
            <numerusform>これを使っている %n 個のファイルが動かなくなるおそれがあります。この操作は元に戻せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved %1 to the trash.</source>
        <translation>%1 をごみ箱に移動しました。</translation>
    </message>
    <message>
        <source>Every platform loses this, not only the one selected.</source>
        <translation>選択中のものだけでなく、すべてのプラットフォームからなくなります。</translation>
    </message>
</context>
<context>
    <name>kiln::ReportView</name>
    <message>
        <source>Errors and warnings</source>
        <translation>エラーと警告</translation>
    </message>
    <message>
        <source>Cancelled. The published versions are as they were.</source>
        <translation>キャンセルしました。公開済みのバージョンは変わっていません。</translation>
    </message>
    <message>
        <source>Nothing is published, since the project may not run its programs.</source>
        <translation>プロジェクトのプログラムの実行が許可されていないため、何も公開されません。</translation>
    </message>
    <message>
        <source>Nothing is published until these errors are mended.</source>
        <translation>これらのエラーを直すまで、何も公開されません。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>There is a warning.</source>
        <translation>警告が 1 件あります。</translation>
    </message>
    <message>
        <source>There are %L1 warnings.</source>
        <translation>警告が %L1 件あります。</translation>
    </message>
</context>
<context>
    <name>kiln::ResourceBrowser</name>
    <message>
        <source>&amp;Find</source>
        <translation>検索(&amp;F)</translation>
    </message>
    <message>
        <source>Show Everything</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>&amp;Thumbnails</source>
        <translation>サムネイル(&amp;T)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Every word must match. For example: brick type:texture platform:android</source>
        <translation>すべての語に一致するものを探します。例: brick type:texture platform:android</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>すべての状態</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>検索結果: %1</translation>
    </message>
    <message>
        <source>The project&apos;s configuration cannot be read</source>
        <translation>プロジェクトの設定を読み込めません</translation>
    </message>
    <message>
        <source>Looking through the project…</source>
        <translation>プロジェクトを調べています…</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>一致するものがありません</translation>
    </message>
    <message>
        <source>Try fewer words, or another state.</source>
        <translation>語を減らすか、別の状態を試してください。</translation>
    </message>
    <message>
        <source>No content yet</source>
        <translation>コンテンツがまだありません</translation>
    </message>
    <message>
        <source>Drop textures, models, sounds and levels here, or save them in the project&apos;s folder %1.</source>
        <translation>テクスチャ、モデル、サウンド、レベルをここにドロップするか、プロジェクトのフォルダー %1 に保存してください。</translation>
    </message>
    <message>
        <source>&amp;Group by Platform</source>
        <translation>プラットフォーム別にグループ化(&amp;G)</translation>
    </message>
    <message>
        <source>Search by name, type: or tag:</source>
        <translation>名前、type:、tag: で検索</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Size of thumbnails</source>
        <translation>サムネイルのサイズ</translation>
    </message>
    <message>
        <source>All platforms</source>
        <translation>すべてのプラットフォーム</translation>
    </message>
</context>
<context>
    <name>kiln::ResourceModel</name>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 項目</numerusform>
        </translation>
    </message>
    <message>
        <source>The source is %1.</source>
        <translation>ソースは %1 です。</translation>
    </message>
    <message>
        <source>Built on %1.</source>
        <translation>%1 にビルドしました。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>From the shared cache</source>
        <translation>共有キャッシュから</translation>
    </message>
    <message>
        <source>Not shipped alone</source>
        <translation>単体では同梱なし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>警告 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>プラットフォーム</translation>
    </message>
</context>
<context>
    <name>kiln::ResourceTreeView</name>
    <message>
        <source>Resources</source>
        <translation>リソース</translation>
    </message>
</context>
<context>
    <name>kiln::ResultPage</name>
    <message>
        <source>&amp;Open Folder</source>
        <translation>フォルダーを開く(&amp;O)</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Version %1 of “%2” is published.</source>
        <translation>「%2」のバージョン %1 を公開しました。</translation>
    </message>
    <message>
        <source>Version %1 of “%2” is still the latest: nothing had changed.</source>
        <translation>変更がなかったため、「%2」の最新はバージョン %1 のままです。</translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation>最初からやり直す(&amp;S)</translation>
    </message>
    <message>
        <source>Cancelled. Version %1 of “%2” is on this computer, and players do not have it yet.</source>
        <translation>キャンセルしました。「%2」のバージョン %1 はこのコンピューターにありますが、プレイヤーにはまだ届いていません。</translation>
    </message>
    <message>
        <source>Version %1 of “%2” is on this computer, but the upload failed, so players do not have it.</source>
        <translation>「%2」のバージョン %1 はこのコンピューターにありますが、アップロードに失敗したため、プレイヤーには届いていません。</translation>
    </message>
    <message>
        <source>Version %1 of “%2” is live.</source>
        <translation>「%2」のバージョン %1 を配信中です。</translation>
    </message>
    <message>
        <source>Players get it once you upload it, under Versions.</source>
        <translation>「バージョン」からアップロードすると、プレイヤーに届きます。</translation>
    </message>
    <message>
        <source>Players get it from %1</source>
        <translation>プレイヤーのダウンロード元: %1</translation>
    </message>
</context>
<context>
    <name>kiln::ReviewModel</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>増減</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
</context>
<context>
    <name>kiln::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Nothing has changed since version %1 of “%2”.</source>
        <translation>「%2」のバージョン %1 から変更はありません。</translation>
    </message>
    <message>
        <source>Working out what would be published.</source>
        <translation>公開される内容を調べています。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ノート</translation>
    </message>
    <message>
        <source>Notes on this version, if you like. Players can read them.</source>
        <translation>このバージョンのノート (任意)。プレイヤーも読むことができます。</translation>
    </message>
    <message>
        <source>This will be version %1 of “%2”.</source>
        <translation>「%2」のバージョン %1 になります。</translation>
    </message>
    <message>
        <source>Its packages are those of %1.</source>
        <translation>パッケージは %1 のものです。</translation>
    </message>
</context>
<context>
    <name>kiln::Server</name>
    <message>
        <source>&quot;%1&quot; is not an address to listen on. Use a numeric one, such as 0.0.0.0.</source>
        <translation>「%1」は待ち受けに使えるアドレスではありません。0.0.0.0 のような数値のアドレスを使ってください。</translation>
    </message>
    <message>
        <source>Port %1 is already in use, perhaps by another Kiln. Stop that program, or set another %2 in serve.json.</source>
        <translation>ポート %1 は使用中です。別の Kiln かもしれません。そのプログラムを終了するか、serve.json の %2 を変更してください。</translation>
    </message>
    <message>
        <source>Cannot listen on %1, port %2: %3.</source>
        <translation>%1 のポート %2 で待ち受けできません: %3。</translation>
    </message>
    <message>
        <source>Use POST /rebuild, GET /build/ID or GET /events.</source>
        <translation>POST /rebuild、GET /build/ID、GET /events のいずれかを使ってください。</translation>
    </message>
    <message>
        <source>The web folder %1 is outside the project, so it is not served. If you mean it, run kiln serve --web-root with that folder.</source>
        <translation>Web フォルダー %1 はプロジェクトの外にあるため、配信されません。意図したものであれば、そのフォルダーを指定して kiln serve --web-root を実行してください。</translation>
    </message>
</context>
<context>
    <name>kiln::SettingField</name>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>name=value, …</source>
        <translation>名前=値, …</translation>
    </message>
    <message>
        <source>one, another, …</source>
        <translation>値1, 値2, …</translation>
    </message>
</context>
<context>
    <name>kiln::SettingsForm</name>
    <message>
        <source>from the pipeline</source>
        <translation>パイプラインから</translation>
    </message>
    <message>
        <source>from the package %1</source>
        <translation>パッケージ %1 から</translation>
    </message>
    <message>
        <source>from the folder %1</source>
        <translation>フォルダー %1 から</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 から</translation>
    </message>
    <message>
        <source>default</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>set here</source>
        <translation>ここで設定</translation>
    </message>
    <message>
        <source>several layers</source>
        <translation>複数の階層</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1 (%2 向け)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 をリセット</translation>
    </message>
    <message numerus="yes">
        <source>%n exception(s)</source>
        <translation>
            <numerusform>例外 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>from the profile %1</source>
        <translation>プロファイル %1 から</translation>
    </message>
    <message>
        <source>as for %1, %2</source>
        <translation>%1 と同じ、%2</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>その他の設定</translation>
    </message>
</context>
<context>
    <name>kiln::SharedCacheDialog</name>
    <message>
        <source>The cache can be read.</source>
        <translation>キャッシュは読み取り可能です。</translation>
    </message>
    <message>
        <source>The cache can be read and written.</source>
        <translation>キャッシュは読み書き可能です。</translation>
    </message>
    <message>
        <source>Folder or URL</source>
        <translation>フォルダーまたは URL</translation>
    </message>
    <message>
        <source>&amp;Read only: take results, and put none in</source>
        <translation>読み取り専用: 結果を取得するだけで、書き込まない(&amp;R)</translation>
    </message>
    <message>
        <source>Shared Cache</source>
        <translation>共有キャッシュ</translation>
    </message>
    <message>
        <source>With no user, a token</source>
        <translation>ユーザーが空の場合はトークン</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>テスト(&amp;T)</translation>
    </message>
    <message>
        <source>What one of the team has built, the others download.</source>
        <translation>チームの誰かがビルドしたものを、他のメンバーはダウンロードします。</translation>
    </message>
    <message>
        <source>&amp;Folder or URL</source>
        <translation>フォルダーまたは URL(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>ユーザー(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>パスワード(&amp;P)</translation>
    </message>
    <message>
        <source>Builds use the cache that KILN_SHARED_CACHE names.</source>
        <translation>ビルドには KILN_SHARED_CACHE で指定されたキャッシュを使います。</translation>
    </message>
    <message>
        <source>With no folder or URL, builds use no shared cache.</source>
        <translation>フォルダーも URL もない場合、共有キャッシュは使いません。</translation>
    </message>
    <message>
        <source>Trying…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Builds of every project will use %1. This is kept in your own settings, and a password in the system&apos;s keychain.</source>
        <translation>すべてのプロジェクトのビルドで %1 を使います。これは個人の設定に保存され、パスワードはシステムのキーチェーンに保存されます。</translation>
    </message>
    <message>
        <source>The Password Was Not Saved</source>
        <translation>パスワードは保存されませんでした</translation>
    </message>
</context>
<context>
    <name>kiln::TargetChoice</name>
    <message>
        <source>Our own, or another: each device&apos;s best format</source>
        <translation>自社製またはその他: 各デバイスに最適な形式</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>iPhone and iPad</source>
        <translation>iPhone と iPad</translation>
    </message>
    <message>
        <source>Browsers</source>
        <translation>ブラウザー</translation>
    </message>
    <message>
        <source>&amp;Engine</source>
        <translation>エンジン(&amp;E)</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
</context>
<context>
    <name>kiln::ThumbnailGrid</name>
    <message>
        <source>Thumbnails</source>
        <translation>サムネイル</translation>
    </message>
</context>
<context>
    <name>kiln::Tr</name>
    <message>
        <source>Builds and publishes a game&apos;s content for every platform.</source>
        <translation>ゲームのコンテンツを各プラットフォーム向けにビルドして公開します。</translation>
    </message>
    <message>
        <source>The folder of the project to open.</source>
        <translation>開くプロジェクトのフォルダー。</translation>
    </message>
    <message>
        <source>Cannot read it: %1.</source>
        <translation>読み込めません: %1。</translation>
    </message>
    <message>
        <source>Cannot write it: %1. Free some space and try again.</source>
        <translation>書き込めません: %1。空き容量を増やしてやり直してください。</translation>
    </message>
    <message>
        <source>Cannot write it: %1. Check the folder and its permissions.</source>
        <translation>書き込めません: %1。フォルダーとそのアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>another Kiln</source>
        <translation>別の Kiln</translation>
    </message>
    <message>
        <source>It is in use by %1. Try again when that has finished.</source>
        <translation>%1 が使用中です。終わってからやり直してください。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB. Split it.</source>
        <translation>ファイルが上限の %1 MiB を超えています。分割してください。</translation>
    </message>
    <message>
        <source>Cannot make this folder: %1.</source>
        <translation>このフォルダーを作成できません: %1。</translation>
    </message>
    <message>
        <source>Cannot delete it: %1.</source>
        <translation>削除できません: %1。</translation>
    </message>
    <message>
        <source>The file is empty. Write its contents, or delete it to use the defaults.</source>
        <translation>ファイルが空です。内容を書くか、削除して既定値を使ってください。</translation>
    </message>
    <message>
        <source>There is more text after the end of the data. Remove it, or check the brackets.</source>
        <translation>データの終わりの後にテキストがあります。削除するか、括弧を確認してください。</translation>
    </message>
    <message>
        <source>This comment never ends. Close it with */.</source>
        <translation>このコメントが終わっていません。*/ で閉じてください。</translation>
    </message>
    <message>
        <source>The file has an unresolved merge conflict. Keep one side and remove the markers.</source>
        <translation>未解決のマージ競合があります。どちらかを残し、マーカーを削除してください。</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep. Flatten the data.</source>
        <translation>括弧の入れ子が %1 階層を超えています。データを浅くしてください。</translation>
    </message>
    <message>
        <source>This bracket is never closed. Add %1.</source>
        <translation>この括弧が閉じられていません。%1 を追加してください。</translation>
    </message>
    <message>
        <source>Expected a comma or %1 here.</source>
        <translation>ここにはカンマか %1 が必要です。</translation>
    </message>
    <message>
        <source>Expected a name in quotes here.</source>
        <translation>ここには引用符で囲んだ名前が必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice. Remove one.</source>
        <translation>「%1」が 2 回指定されています。片方を削除してください。</translation>
    </message>
    <message>
        <source>Expected a colon after &quot;%1&quot;.</source>
        <translation>「%1」の後にコロンが必要です。</translation>
    </message>
    <message>
        <source>Expected a value here.</source>
        <translation>ここには値が必要です。</translation>
    </message>
    <message>
        <source>%1 is not a value. If it is text, put it in quotes.</source>
        <translation>%1 は値ではありません。テキストなら引用符で囲んでください。</translation>
    </message>
    <message>
        <source>This text has no closing quote on its line. Add one.</source>
        <translation>このテキストの閉じ引用符が同じ行にありません。追加してください。</translation>
    </message>
    <message>
        <source>A backslash starts an escape here. In a path, write / or \\ instead.</source>
        <translation>ここではバックスラッシュがエスケープの開始になります。パスでは / か \\ と書いてください。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>「%1」の間違いではありませんか?</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>The ASTC codec failed: %1.</source>
        <translation>ASTC コーデックが失敗しました: %1。</translation>
    </message>
    <message>
        <source>its groups are nested more than %1 deep</source>
        <translation>グループの入れ子が %1 階層を超えています</translation>
    </message>
    <message>
        <source>Kiln draws SVG without &lt;%1&gt;. If the picture looks wrong, export a PNG beside it.</source>
        <translation>Kiln は &lt;%1&gt; を除いて SVG を描画します。見た目がおかしい場合は、隣に PNG を書き出してください。</translation>
    </message>
    <message>
        <source>it was saved with &quot;better but slower compression&quot;</source>
        <translation>「より高圧縮だが低速な圧縮」で保存されています</translation>
    </message>
    <message>
        <source>it is grey or indexed, and has layer groups, masks or blend modes</source>
        <translation>グレースケールかインデックスカラーで、レイヤーグループ、マスク、描画モードを含んでいます</translation>
    </message>
    <message>
        <source>Export it again.</source>
        <translation>書き出し直してください。</translation>
    </message>
    <message>
        <source>Save it with &quot;Maximize Compatibility&quot; on, or export a PNG beside it.</source>
        <translation>「互換性を優先」をオンにして保存するか、隣に PNG を書き出してください。</translation>
    </message>
    <message>
        <source>Export a PNG beside it.</source>
        <translation>隣に PNG を書き出してください。</translation>
    </message>
    <message>
        <source>Export it again as an EXR with one RGB or RGBA layer.</source>
        <translation>RGB か RGBA のレイヤーが 1 つの EXR として書き出し直してください。</translation>
    </message>
    <message>
        <source>Export it as a PNG instead.</source>
        <translation>代わりに PNG で書き出してください。</translation>
    </message>
    <message>
        <source>This %1 file cannot be read: %2. %3</source>
        <translation>この %1 ファイルは読み込めません: %2。%3</translation>
    </message>
    <message>
        <source>it is damaged, or uses a feature that is not supported</source>
        <translation>破損しているか、未対応の機能を使っています</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>途中で終わっています</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>The file is empty. Export the image again.</source>
        <translation>ファイルが空です。画像を書き出し直してください。</translation>
    </message>
    <message>
        <source>This is not an image that Kiln reads. Export it as PNG, JPEG, TGA, BMP, TIFF, WebP, SVG, PSD, Krita, XCF, EXR or HDR.</source>
        <translation>Kiln が読める画像ではありません。PNG、JPEG、TGA、BMP、TIFF、WebP、SVG、PSD、Krita、XCF、EXR、HDR のいずれかで書き出してください。</translation>
    </message>
    <message>
        <source>its header is damaged, gives no size, or is of a kind that is not supported</source>
        <translation>ヘッダーが破損しているか、サイズがないか、未対応の種類です</translation>
    </message>
    <message>
        <source>The image is %1×%2 pixels, and the limit is %3×%3. Scale it down, or split it.</source>
        <translation>画像は %1×%2 ピクセルで、上限は %3×%3 です。縮小するか分割してください。</translation>
    </message>
    <message>
        <source>The image cannot be opened: %1.</source>
        <translation>画像を開けません: %1。</translation>
    </message>
    <message>
        <source>The texture has no level %1.</source>
        <translation>テクスチャにレベル %1 がありません。</translation>
    </message>
    <message>
        <source>Level %1 of the texture has the wrong length.</source>
        <translation>テクスチャのレベル %1 の長さが正しくありません。</translation>
    </message>
    <message>
        <source>The texture is damaged. Build it again.</source>
        <translation>テクスチャが破損しています。ビルドし直してください。</translation>
    </message>
    <message>
        <source>This is not a kind of texture that Kiln builds.</source>
        <translation>Kiln がビルドする種類のテクスチャではありません。</translation>
    </message>
    <message>
        <source>it changed while being read</source>
        <translation>読み込み中に変更されました</translation>
    </message>
    <message>
        <source>Cannot read this package to make a patch: %1.</source>
        <translation>パッチ作成のためにこのパッケージを読み込めません: %1。</translation>
    </message>
    <message>
        <source>Cannot compress a patch: %1.</source>
        <translation>パッチを圧縮できません: %1。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the file itself. Run git lfs pull.</source>
        <translation>これはファイル本体ではなく Git LFS のポインターです。git lfs pull を実行してください。</translation>
    </message>
    <message>
        <source>It needs &quot;%1&quot;, which does not exist. Add the file, or mend its name.</source>
        <translation>必要な「%1」が存在しません。ファイルを追加するか、名前を直してください。</translation>
    </message>
    <message>
        <source>Expected a pattern in quotes here, such as &quot;sprites/*.png&quot;.</source>
        <translation>ここには &quot;sprites/*.png&quot; のような、引用符で囲んだパターンが必要です。</translation>
    </message>
    <message>
        <source>This Kiln reads atlases of version %1. Update Kiln.</source>
        <translation>この Kiln が読めるアトラスはバージョン %1 です。Kiln を更新してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a setting. Put {&quot;atlas&quot;: {&quot;%1&quot;: %2}} into a file named like this one, with .kiln added.</source>
        <translation>「%1」は設定です。このファイル名に .kiln を付けたファイルに {&quot;atlas&quot;: {&quot;%1&quot;: %2}} と書いてください。</translation>
    </message>
    <message>
        <source>An atlas has &quot;sprites&quot;, &quot;exclude&quot; and &quot;version&quot;, but no &quot;%1&quot;.</source>
        <translation>アトラスにあるのは &quot;sprites&quot;、&quot;exclude&quot;、&quot;version&quot; で、&quot;%1&quot; はありません。</translation>
    </message>
    <message>
        <source>The atlas names no sprites. Write, for example, {&quot;sprites&quot;: [&quot;sprites/*.png&quot;]}.</source>
        <translation>アトラスにスプライトが指定されていません。たとえば {&quot;sprites&quot;: [&quot;sprites/*.png&quot;]} と書いてください。</translation>
    </message>
    <message>
        <source>With its extruded edge this sprite is %1×%2 pixels, and the atlas&apos;s pages are at most %3×%3. Raise the atlas&apos;s &quot;maxSize&quot;, or scale the sprite down.</source>
        <translation>縁の拡張を含めるとこのスプライトは %1×%2 ピクセルで、アトラスのページは最大 %3×%3 です。アトラスの &quot;maxSize&quot; を上げるか、スプライトを縮小してください。</translation>
    </message>
    <message>
        <source>Clear pixels between sprites.</source>
        <translation>スプライト間の透明ピクセル数。</translation>
    </message>
    <message>
        <source>Leaves out the clear rows and columns around each sprite.</source>
        <translation>各スプライトの周囲の透明な行と列を除きます。</translation>
    </message>
    <message>
        <source>How many times each sprite&apos;s edge is repeated outwards.</source>
        <translation>各スプライトの縁を外側へ繰り返す回数。</translation>
    </message>
    <message>
        <source>The longest side of a page.</source>
        <translation>ページの長辺の長さ。</translation>
    </message>
    <message>
        <source>The atlas needs %1 pages, and the limit is %2. Raise &quot;maxSize&quot;, or split it.</source>
        <translation>アトラスには %1 ページ必要ですが、上限は %2 です。&quot;maxSize&quot; を上げるか分割してください。</translation>
    </message>
    <message>
        <source>No image matches &quot;%1&quot;. Patterns start from the atlas&apos;s folder.</source>
        <translation>「%1」に一致する画像がありません。パターンはアトラスのフォルダーが起点です。</translation>
    </message>
    <message>
        <source>The atlas has no sprites. Add images, or mend its patterns.</source>
        <translation>アトラスにスプライトがありません。画像を追加するか、パターンを直してください。</translation>
    </message>
    <message>
        <source>An atlas may hold at most %1 sprites. Split it.</source>
        <translation>アトラスに入れられるスプライトは %1 個までです。分割してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; would both be the sprite &quot;%3&quot;. Rename or exclude one.</source>
        <translation>「%1」と「%2」がどちらもスプライト「%3」になります。片方の名前を変えるか除外してください。</translation>
    </message>
    <message>
        <source>Turns an XML group of entities into a validated entity tree.</source>
        <translation>XML のエンティティグループを、検証済みのエンティティツリーに変換します。</translation>
    </message>
    <message>
        <source>A zero quaternion is no rotation at all. For none, write 0,0,0,1.</source>
        <translation>ゼロのクォータニオンは回転を表しません。回転なしは 0,0,0,1 と書いてください。</translation>
    </message>
    <message>
        <source>The outermost element must be &lt;group&gt;, not &lt;%1&gt;.</source>
        <translation>最も外側の要素は &lt;%1&gt; ではなく &lt;group&gt; にしてください。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; does not belong in &lt;%2&gt;. A group holds &lt;entity&gt; elements, and they hold &lt;property&gt; elements.</source>
        <translation>&lt;%1&gt; は &lt;%2&gt; の中に置けません。グループには &lt;entity&gt; 要素を、その中には &lt;property&gt; 要素を置きます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a type attribute.</source>
        <translation>「%1」には type 属性が必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds the loose text &quot;%2&quot;. Put it in a &lt;property&gt;.</source>
        <translation>「%1」に直接テキスト「%2」が書かれています。&lt;property&gt; の中に入れてください。</translation>
    </message>
    <message>
        <source>The attribute %1 of &quot;%2&quot; is not valid. %3</source>
        <translation>「%2」の属性 %1 が正しくありません。%3</translation>
    </message>
    <message>
        <source>This entity needs a name attribute.</source>
        <translation>このエンティティには name 属性が必要です。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is already used on line %2. Give each entity its own.</source>
        <translation>名前「%1」は %2 行目で使われています。エンティティごとに別の名前を付けてください。</translation>
    </message>
    <message>
        <source>A property of &quot;%1&quot; needs a name attribute.</source>
        <translation>「%1」のプロパティに name 属性が必要です。</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; of &quot;%2&quot; has both a value attribute and text. Keep one.</source>
        <translation>「%2」のプロパティ「%1」に value 属性とテキストの両方があります。片方にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has the property &quot;%2&quot;, on line %3. Remove one.</source>
        <translation>「%1」のプロパティ「%2」は %3 行目にもあります。片方を削除してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the unknown attribute &quot;%2&quot;. &lt;%3&gt; takes: %4.</source>
        <translation>「%1」に不明な属性「%2」があります。&lt;%3&gt; で使えるもの: %4。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the parent &quot;%2&quot;, which is not in this group.</source>
        <translation>「%1」の親「%2」がこのグループにありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the parent &quot;%2&quot;, but stands inside &quot;%3&quot;. Keep one of the two.</source>
        <translation>「%1」の親は「%2」ですが、「%3」の中に書かれています。どちらかにしてください。</translation>
    </message>
    <message>
        <source>This group has no root. One entity must have no parent.</source>
        <translation>このグループにルートがありません。親のないエンティティが 1 つ必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no parent, but the group&apos;s root is already &quot;%2&quot;, on line %3. A group has one root: give this one a parent.</source>
        <translation>「%1」に親がありませんが、グループのルートはすでに %3 行目の「%2」です。ルートは 1 つなので、親を指定してください。</translation>
    </message>
    <message>
        <source>Kiln does not expand &lt;!ENTITY&gt; declarations. Write the text in place.</source>
        <translation>Kiln は &lt;!ENTITY&gt; 宣言を展開しません。テキストを直接書いてください。</translation>
    </message>
    <message>
        <source>This is not well-formed XML. %1</source>
        <translation>整形式の XML ではありません。%1</translation>
    </message>
    <message>
        <source>The model could not be written as glTF.</source>
        <translation>モデルを glTF として書き出せませんでした。</translation>
    </message>
    <message>
        <source>It needs more than the 4 GB that a GLB file can hold. Split it.</source>
        <translation>GLB ファイルの上限である 4 GB を超えます。分割してください。</translation>
    </message>
    <message>
        <source>Its faces do not close it, or it reaches more than %1 units from the origin.</source>
        <translation>面が閉じていないか、原点から %1 ユニットを超えています。</translation>
    </message>
    <message>
        <source>It has no volume: it is flat, or inside out.</source>
        <translation>体積がありません。平らであるか、裏返っています。</translation>
    </message>
    <message>
        <source>It has more than %1 faces.</source>
        <translation>面が %1 個を超えています。</translation>
    </message>
    <message>
        <source>One of its points is not a finite number.</source>
        <translation>有限の数値でない点があります。</translation>
    </message>
    <message>
        <source>The game&apos;s units for each of the map&apos;s, such as 0.03125.</source>
        <translation>マップの 1 ユニットあたりのゲーム内単位 (例: 0.03125)。</translation>
    </message>
    <message>
        <source>Removes the faces that solid brushes hide.</source>
        <translation>ソリッドブラシに隠れる面を取り除きます。</translation>
    </message>
    <message>
        <source>Faces with these textures are not drawn. A name may have * and ?.</source>
        <translation>これらのテクスチャの面は描画しません。名前には * と ? が使えます。</translation>
    </message>
    <message>
        <source>Gives the brushes of groups, layers and func_detail to the world.</source>
        <translation>グループ、レイヤー、func_detail のブラシをワールドに統合します。</translation>
    </message>
    <message>
        <source>Turns a Quake-style map into an entity tree and meshes.</source>
        <translation>Quake 形式のマップをエンティティツリーとメッシュに変換します。</translation>
    </message>
    <message>
        <source>The WAD &quot;%1&quot; was not found. Put it in any folder of a package.</source>
        <translation>WAD「%1」が見つかりません。パッケージ内の任意のフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>Its faces are mapped as if it were %1 × %1.</source>
        <translation>その面は %1 × %1 とみなしてマッピングされます。</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is missing. %2 Add an image of that name, or a WAD that has it.</source>
        <translation>テクスチャ「%1」がありません。%2 同じ名前の画像か、それを含む WAD を追加してください。</translation>
    </message>
    <message>
        <source>The size of the texture &quot;%1&quot; cannot be read from %2. %3</source>
        <translation>テクスチャ「%1」のサイズを %2 から読み取れません。%3</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is %2, which does not ship. See to its settings, or to pipeline.json.</source>
        <translation>テクスチャ「%1」は %2 ですが、同梱されません。その設定か pipeline.json を確認してください。</translation>
    </message>
    <message>
        <source>WAD2 textures have no colours of their own, so they come out grey. Put the game&apos;s palette.lmp, of %1 bytes, in any folder of a package.</source>
        <translation>WAD2 のテクスチャは色を持たないため、グレーになります。ゲームの palette.lmp (%1 バイト) をパッケージ内の任意のフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>This brush is left out. %1</source>
        <translation>このブラシは除外されます。%1</translation>
    </message>
    <message>
        <source>This patch is left out. %1</source>
        <translation>このパッチは除外されます。%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives the key &quot;%2&quot; again. This later value is used.</source>
        <translation>「%1」でキー「%2」が重複しています。後の値を使います。</translation>
    </message>
    <message>
        <source>This map has no worldspawn. Add an entity with that classname.</source>
        <translation>このマップに worldspawn がありません。その classname のエンティティを追加してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no classname.</source>
        <translation>「%1」に classname がありません。</translation>
    </message>
    <message>
        <source>The %1 of &quot;%2&quot; is ignored: &quot;%3&quot; is not in this map.</source>
        <translation>「%2」の %1 は無視されます。「%3」がこのマップにありません。</translation>
    </message>
    <message>
        <source>a key in quotes, a brush or &quot;}&quot;</source>
        <translation>引用符で囲んだキー、ブラシ、または &quot;}&quot;</translation>
    </message>
    <message>
        <source>This quote is not closed on its line.</source>
        <translation>この引用符が同じ行で閉じられていません。</translation>
    </message>
    <message>
        <source>Kiln does not read &quot;%1&quot;. Save the map as Standard, Valve 220, Quake 2 or Quake 3.</source>
        <translation>Kiln は「%1」を読めません。マップを Standard、Valve 220、Quake 2、Quake 3 のいずれかで保存してください。</translation>
    </message>
    <message>
        <source>a face or &quot;}&quot;</source>
        <translation>面または &quot;}&quot;</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; of &quot;%2&quot; is not valid. %3</source>
        <translation>「%2」のキー「%1」が正しくありません。%3</translation>
    </message>
    <message>
        <source>It reaches more than %1 units from the origin.</source>
        <translation>原点から %1 ユニットを超えています。</translation>
    </message>
    <message>
        <source>a value in quotes</source>
        <translation>引用符で囲んだ値</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>この引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Its points must form a grid whose width and height are odd, and at least 3.</source>
        <translation>点は、幅と高さが 3 以上の奇数の格子でなければなりません。</translation>
    </message>
    <message>
        <source>This is not a WAD2 or WAD3 file.</source>
        <translation>WAD2 や WAD3 のファイルではありません。</translation>
    </message>
    <message>
        <source>This WAD&apos;s list of contents is damaged. Was the file cut short?</source>
        <translation>この WAD の目次が破損しています。ファイルが途中で切れていませんか?</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; in this WAD is damaged.</source>
        <translation>この WAD のテクスチャ「%1」が破損しています。</translation>
    </message>
    <message>
        <source>A DDS file cannot hold %1. Set &quot;container&quot; to &quot;ktx2&quot;, or choose a BC format.</source>
        <translation>DDS ファイルには %1 を格納できません。&quot;container&quot; を &quot;ktx2&quot; にするか、BC 形式を選んでください。</translation>
    </message>
    <message>
        <source>This .%1 file is in %2 format, and was read as such. Rename it, or export it as %3.</source>
        <translation>この .%1 ファイルは %2 形式のため、その形式で読み込みました。名前を変えるか、%3 で書き出してください。</translation>
    </message>
    <message>
        <source>How hard the encoder tries.</source>
        <translation>エンコーダーがかける手間。</translation>
    </message>
    <message>
        <source>Adds every smaller level, down to one pixel.</source>
        <translation>1 ピクセルまでの縮小レベルをすべて追加します。</translation>
    </message>
    <message>
        <source>Scales larger images down until no side is longer.</source>
        <translation>どの辺もこの長さを超えないように画像を縮小します。</translation>
    </message>
    <message>
        <source>Makes each side a power of two.</source>
        <translation>各辺を 2 の累乗にします。</translation>
    </message>
    <message>
        <source>Multiplies colour by alpha.</source>
        <translation>色にアルファを乗算します。</translation>
    </message>
    <message>
        <source>Spreads colour under clear pixels, so that edges have no fringe.</source>
        <translation>縁に色のにじみが出ないよう、透明ピクセルの下に色を広げます。</translation>
    </message>
    <message>
        <source>The threshold of the game&apos;s alpha test, such as 0.5: as much passes it in every mipmap.</source>
        <translation>ゲームのアルファテストのしきい値 (例: 0.5)。どのミップマップでも同じ割合が通過します。</translation>
    </message>
    <message>
        <source>Compresses the levels of a KTX2 file with Zstandard.</source>
        <translation>KTX2 ファイルの各レベルを Zstandard で圧縮します。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 は整数ではありません。</translation>
    </message>
    <message>
        <source>%1 has too many digits to be kept exactly.</source>
        <translation>%1 は桁数が多すぎて正確に保持できません。</translation>
    </message>
    <message>
        <source>%1 is below the minimum, %2.</source>
        <translation>%1 は最小値 %2 を下回っています。</translation>
    </message>
    <message>
        <source>%1 is above the maximum, %2.</source>
        <translation>%1 は最大値 %2 を超えています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the choices: %2.</source>
        <translation>「%1」は選択肢にありません: %2。</translation>
    </message>
    <message>
        <source>a class name</source>
        <translation>クラス名</translation>
    </message>
    <message>
        <source>a property or &quot;]&quot;</source>
        <translation>プロパティまたは &quot;]&quot;</translation>
    </message>
    <message>
        <source>a choice or &quot;]&quot;</source>
        <translation>選択肢または &quot;]&quot;</translation>
    </message>
    <message>
        <source>Errors not shown: %1.</source>
        <translation>表示していないエラー: %1 件。</translation>
    </message>
    <message>
        <source>Warnings not shown: %1.</source>
        <translation>表示していない警告: %1 件。</translation>
    </message>
    <message>
        <source>The parent of &quot;%1&quot; makes a cycle: %2. Give one of them another parent.</source>
        <translation>「%1」の親が循環しています: %2。どれかの親を変えてください。</translation>
    </message>
    <message>
        <source>The %1 of &quot;%2&quot; is ignored: the root is always at the origin, and not turned. Move its children instead.</source>
        <translation>「%2」の %1 は無視されます。ルートは常に原点にあり、回転しません。代わりに子を動かしてください。</translation>
    </message>
    <message>
        <source>The included file &quot;%1&quot; does not exist.</source>
        <translation>インクルードされたファイル「%1」が存在しません。</translation>
    </message>
    <message>
        <source>Definitions span more than %1 files.</source>
        <translation>定義が %1 個を超えるファイルにまたがっています。</translation>
    </message>
    <message>
        <source>An FGD or JSON file of entity types, which checks properties and gives them types.</source>
        <translation>プロパティを検査して型を与える、エンティティタイプの FGD または JSON ファイル。</translation>
    </message>
    <message>
        <source>The setting definitions names &quot;%1&quot;, which is not in this file&apos;s folder, in one above it, or in the project&apos;s. Add the file, or mend the setting.</source>
        <translation>設定 definitions の「%1」が、このファイルのフォルダー、その上位、プロジェクトのフォルダーのどこにもありません。ファイルを追加するか、設定を直してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>「%1」は次のどれでもありません: %2。</translation>
    </message>
    <message>
        <source>This must be %1.</source>
        <translation>ここには%1が必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>「%1」には%2が必要です。</translation>
    </message>
    <message>
        <source>an object, in braces</source>
        <translation>波括弧で囲んだオブジェクト</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true か false</translation>
    </message>
    <message>
        <source>Only numbers and vectors have a range.</source>
        <translation>範囲を指定できるのは数値とベクトルだけです。</translation>
    </message>
    <message>
        <source>a value of the property&apos;s type</source>
        <translation>プロパティの型の値</translation>
    </message>
    <message>
        <source>a list of values</source>
        <translation>値のリスト</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a &quot;type&quot;, such as &quot;number&quot;.</source>
        <translation>「%1」には &quot;number&quot; などの &quot;type&quot; が必要です。</translation>
    </message>
    <message>
        <source>at least the minimum</source>
        <translation>最小値以上の値</translation>
    </message>
    <message>
        <source>a name such as &quot;model&quot;, on a property of the type &quot;resource&quot;</source>
        <translation>&quot;resource&quot; 型のプロパティに付ける &quot;model&quot; などの名前</translation>
    </message>
    <message>
        <source>the name of a type</source>
        <translation>タイプの名前</translation>
    </message>
    <message>
        <source>This Kiln reads version %1 of definitions. Use a newer Kiln.</source>
        <translation>この Kiln が読める定義はバージョン %1 です。新しい Kiln を使ってください。</translation>
    </message>
    <message>
        <source>Definitions need &quot;types&quot;: an object with a member for each.</source>
        <translation>定義には、タイプごとのメンバーを持つオブジェクト &quot;types&quot; が必要です。</translation>
    </message>
    <message>
        <source>The file ends where %1 belongs. Was it cut short?</source>
        <translation>%1があるべき位置でファイルが終わっています。途中で切れていませんか?</translation>
    </message>
    <message>
        <source>Expected %1 here, but found &quot;%2&quot;.</source>
        <translation>ここには%1が必要ですが、「%2」があります。</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; of &quot;%2&quot; is not valid. %3</source>
        <translation>「%2」のプロパティ「%1」が正しくありません。%3</translation>
    </message>
    <message>
        <source>It is kept as it is.</source>
        <translation>そのまま残します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks the property &quot;%2&quot;, which the type &quot;%3&quot; requires.</source>
        <translation>「%1」に、タイプ「%3」で必須のプロパティ「%2」がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the type &quot;%2&quot;, which the definitions do not offer.</source>
        <translation>「%1」のタイプ「%2」は定義にありません。</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation>使えるもの: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the property &quot;%2&quot;, which is not valid for the type &quot;%3&quot;.</source>
        <translation>「%1」のプロパティ「%2」は、タイプ「%3」では使えません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a finite number.</source>
        <translation>「%1」は有限の数値ではありません。</translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation>数値が足りません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Write it like -12.5, with no unit.</source>
        <translation>「%1」は数値ではありません。-12.5 のように単位なしで書いてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 numbers where %3 belong.</source>
        <translation>「%1」には数値が %3 個必要ですが、%2 個あります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 value where %3 numbers belong.</source>
        <translation>「%1」には数値が %3 個必要ですが、値が %2 個です。</translation>
    </message>
    <message>
        <source>Write decimals with a point, as in 1.5.</source>
        <translation>小数は 1.5 のようにピリオドで書いてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false.</source>
        <translation>「%1」は true でも false でもありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not %3.</source>
        <translation>「%1」には %3 ではなく%2が必要です。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>(%1 ～ %2)</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation>引用符で囲んだテキストのリスト</translation>
    </message>
    <message>
        <source>names with texts, such as {&quot;name&quot;: &quot;value&quot;}</source>
        <translation>{&quot;name&quot;: &quot;value&quot;} のような名前とテキストの組</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>Expected settings in braces here, such as {&quot;name&quot;: &quot;value&quot;}.</source>
        <translation>ここには {&quot;name&quot;: &quot;value&quot;} のような、波括弧で囲んだ設定が必要です。</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>使えるもの: %1。</translation>
    </message>
    <message>
        <source>%1 has no setting &quot;%2&quot;.</source>
        <translation>%1 に設定「%2」はありません。</translation>
    </message>
    <message>
        <source>Trust This Project?</source>
        <translation>このプロジェクトを信頼しますか?</translation>
    </message>
    <message>
        <source>Building %1 runs the programs below. They can do anything that you can do on this computer, so go on only if you trust the people who made this project. Kiln remembers a yes for this folder.</source>
        <translation>%1 をビルドすると、下のプログラムが実行されます。これらはこのコンピューターであなたと同じ操作ができるため、プロジェクトの作成者を信頼できる場合にのみ続けてください。信頼したことは、このフォルダーについて記憶されます。</translation>
    </message>
    <message>
        <source>Programs that the build would run</source>
        <translation>ビルドで実行されるプログラム</translation>
    </message>
    <message>
        <source>&amp;Trust and Build</source>
        <translation>信頼してビルド(&amp;T)</translation>
    </message>
    <message>
        <source>Do &amp;Not Build</source>
        <translation>ビルドしない(&amp;N)</translation>
    </message>
    <message>
        <source>This project runs its own programs</source>
        <translation>このプロジェクトは独自のプログラムを実行します</translation>
    </message>
    <message>
        <source>Cannot be built until %1 is mended.</source>
        <translation>%1 を直すまでビルドできません。</translation>
    </message>
    <message>
        <source>Nothing builds .%1 files, so they are not shipped.</source>
        <translation>.%1 ファイルはビルドされないため、同梱されません。</translation>
    </message>
    <message>
        <source>%1 built</source>
        <translation>ビルド済み %1</translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation>新規 %1</translation>
    </message>
    <message>
        <source>%1 stale</source>
        <translation>要更新 %1</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>失敗 %1</translation>
    </message>
    <message>
        <source>%1 unhandled</source>
        <translation>対象外 %1</translation>
    </message>
    <message>
        <source>&lt; 1 ms</source>
        <translation>&lt; 1 ms</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>%1 を待っています…</translation>
    </message>
    <message>
        <source>Checking for changes…</source>
        <translation>変更を確認しています…</translation>
    </message>
    <message>
        <source>Building, %1 of %2 done   %3</source>
        <translation>ビルド中 %1 / %2   %3</translation>
    </message>
    <message>
        <source>Packing %1…</source>
        <translation>%1 をパックしています…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>ビルド済み</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>要更新</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Unhandled</source>
        <translation>対象外</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>情報</translation>
    </message>
    <message>
        <source>Like the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>テーマ(&amp;H)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Kiln will speak this language from its next start.</source>
        <translation>次回の起動からこの言語で表示されます。</translation>
    </message>
    <message>
        <source>Build only part K of N even parts of the project&apos;s jobs.</source>
        <translation>プロジェクトのジョブを N 等分し、K 番目だけをビルドします。</translation>
    </message>
    <message>
        <source>Keep the database and the target folders in this folder, and write nothing to the project.</source>
        <translation>データベースとターゲットフォルダーをこのフォルダーに置き、プロジェクトには何も書き込みません。</translation>
    </message>
    <message>
        <source>Build on a Slurm cluster, in up to this many tasks.</source>
        <translation>Slurm クラスターで、最大この数のタスクに分けてビルドします。</translation>
    </message>
    <message>
        <source>Pass this to sbatch, as in --slurm-option=--partition=art. Repeat it for several.</source>
        <translation>--slurm-option=--partition=art のように、sbatch に渡す値。複数回指定できます。</translation>
    </message>
    <message>
        <source>What --slurm gives its tasks: take the shard from the plan in this folder.</source>
        <translation>--slurm がタスクに渡すオプション。このフォルダーのプランからシャードを取得します。</translation>
    </message>
    <message>
        <source>--shard takes K/N, with K from 1 to N, such as 2/8.</source>
        <translation>--shard には 2/8 のように K/N (K は 1 ～ N) を指定してください。</translation>
    </message>
    <message>
        <source>--slurm-option needs --slurm.</source>
        <translation>--slurm-option には --slurm が必要です。</translation>
    </message>
    <message>
        <source>--slurm takes a whole number from 1 to %1.</source>
        <translation>--slurm には 1 ～ %1 の整数を指定してください。</translation>
    </message>
    <message>
        <source>--slurm cannot be combined with --%1.</source>
        <translation>--slurm は --%1 と併用できません。</translation>
    </message>
    <message>
        <source>--slurm brings results back through the shared cache, so that cannot be read-only.</source>
        <translation>--slurm は共有キャッシュ経由で結果を受け取るため、共有キャッシュを読み取り専用にはできません。</translation>
    </message>
    <message numerus="yes">
        <source>Slurm job %1: %2 processed in %Ln task(s).</source>
        <translation>
            <numerusform>Slurm ジョブ %1: %Ln 個のタスクで %2 件を処理しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Build what changed, and go on past failures.</source>
        <translation>変更分をビルドします。失敗があっても続行します。</translation>
    </message>
    <message>
        <source>Run every processor, even for what is built.</source>
        <translation>ビルド済みのものも含め、すべてのプロセッサーを実行します。</translation>
    </message>
    <message>
        <source>Only this platform. Repeat it for several. By default, generic and every platform.</source>
        <translation>このプラットフォームのみ。複数回指定できます。既定は generic とすべてのプラットフォームです。</translation>
    </message>
    <message>
        <source>Say what would happen, and leave it at that.</source>
        <translation>何が行われるかを表示するだけで、実行はしません。</translation>
    </message>
    <message>
        <source>Run this many jobs at once. By default, one for each core.</source>
        <translation>同時に実行するジョブの数。既定はコアごとに 1 つです。</translation>
    </message>
    <message>
        <source>Only this package. Repeat it for several.</source>
        <translation>このパッケージのみ。複数回指定できます。</translation>
    </message>
    <message>
        <source>Memory for all running jobs, such as 8GB (or KILN_MEMORY). By default, half the machine&apos;s.</source>
        <translation>実行中のジョブ全体で使うメモリ。例: 8GB (または KILN_MEMORY)。既定はマシンのメモリの半分です。</translation>
    </message>
    <message>
        <source>Room for stored results (or KILN_CACHE_SIZE). By default, 10GB.</source>
        <translation>結果の保存に使う容量 (または KILN_CACHE_SIZE)。既定は 10GB です。</translation>
    </message>
    <message>
        <source>A folder or an HTTP(S) URL where a team shares results (or KILN_SHARED_CACHE).</source>
        <translation>チームで結果を共有するフォルダーか HTTP(S) の URL (または KILN_SHARED_CACHE)。</translation>
    </message>
    <message>
        <source>Take results from the shared cache, and put none in.</source>
        <translation>共有キャッシュから結果を取得するだけで、書き込みません。</translation>
    </message>
    <message>
        <source>--jobs takes a whole number from 1 to %1.</source>
        <translation>--jobs には 1 ～ %1 の整数を指定してください。</translation>
    </message>
    <message>
        <source>%1 processed</source>
        <translation>処理 %1 件</translation>
    </message>
    <message>
        <source>%1 restored from the cache</source>
        <translation>キャッシュから復元 %1 件</translation>
    </message>
    <message>
        <source>%1 from the shared cache</source>
        <translation>共有キャッシュから %1 件</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>削除 %1 件</translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation>すべて最新です。</translation>
    </message>
    <message>
        <source>Nothing was built.</source>
        <translation>何もビルドしませんでした。</translation>
    </message>
    <message>
        <source>Cancelled. What was finished is kept.</source>
        <translation>キャンセルしました。完了した分は残ります。</translation>
    </message>
    <message>
        <source>Delete the target folders. Never sources or published files.</source>
        <translation>ターゲットフォルダーを削除します。ソースや公開済みファイルは削除しません。</translation>
    </message>
    <message>
        <source>Delete the stored results too.</source>
        <translation>保存された結果も削除します。</translation>
    </message>
    <message>
        <source>Would delete %1</source>
        <translation>削除予定: %1</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>%1 を削除しました</translation>
    </message>
    <message>
        <source>There is nothing to delete.</source>
        <translation>削除するものはありません。</translation>
    </message>
    <message>
        <source>%1 Archiving %2 of %3</source>
        <translation>%1 アーカイブ中 %2 / %3</translation>
    </message>
    <message>
        <source>Waiting for %1 to finish…</source>
        <translation>%1 の終了を待っています…</translation>
    </message>
    <message>
        <source>This file was left as it is. For completion, add these settings to it: %1</source>
        <translation>このファイルは変更していません。補完を使うには、次の設定を追加してください: %1</translation>
    </message>
    <message>
        <source>Would write %1</source>
        <translation>書き込み予定: %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 を書き込みました</translation>
    </message>
    <message>
        <source>Write the JSON Schemas with which editors complete a project&apos;s settings.</source>
        <translation>エディターでプロジェクトの設定を補完するための JSON Schema を書き出します。</translation>
    </message>
    <message>
        <source>Print the completion script for bash, zsh or fish.</source>
        <translation>bash、zsh、fish 用の補完スクリプトを出力します。</translation>
    </message>
    <message>
        <source>Print the reference of &quot;settings&quot; in Markdown, or of &quot;commands&quot; as a man page.</source>
        <translation>&quot;settings&quot; のリファレンスを Markdown で、または &quot;commands&quot; のリファレンスを man ページで出力します。</translation>
    </message>
    <message>
        <source>Make a project in a folder. It overwrites nothing.</source>
        <translation>フォルダーにプロジェクトを作成します。何も上書きしません。</translation>
    </message>
    <message>
        <source>Fill it with the sample game.</source>
        <translation>サンプルゲームを入れます。</translation>
    </message>
    <message>
        <source>%1 is a project already.</source>
        <translation>%1 はすでにプロジェクトです。</translation>
    </message>
    <message>
        <source>Made a project in %1. Its sources go into packages/Core.source.</source>
        <translation>%1 にプロジェクトを作成しました。ソースは packages/Core.source に入れてください。</translation>
    </message>
    <message>
        <source>Watching %1. Press Ctrl+C to stop.</source>
        <translation>%1 を監視しています。Ctrl+C で停止します。</translation>
    </message>
    <message>
        <source>The project&apos;s folder. By default, the current one.</source>
        <translation>プロジェクトのフォルダー。既定は現在のフォルダーです。</translation>
    </message>
    <message>
        <source>Print only errors.</source>
        <translation>エラーだけを出力します。</translation>
    </message>
    <message>
        <source>Print one JSON document, also on failure.</source>
        <translation>失敗時も含め、JSON ドキュメントを 1 つ出力します。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show Kiln&apos;s version.</source>
        <translation>Kiln のバージョンを表示します。</translation>
    </message>
    <message>
        <source>Usage: kiln COMMAND [options]</source>
        <translation>使い方: kiln コマンド [オプション]</translation>
    </message>
    <message>
        <source>&quot;kiln COMMAND --help&quot; lists a command&apos;s options.</source>
        <translation>&quot;kiln コマンド --help&quot; で、そのコマンドのオプションを表示します。</translation>
    </message>
    <message>
        <source>See &quot;kiln %1 --help&quot;.</source>
        <translation>&quot;kiln %1 --help&quot; を参照してください。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方: %1</translation>
    </message>
    <message>
        <source>The form is: %1.</source>
        <translation>書式: %1。</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>コマンドを指定してください。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>コマンド「%1」はありません。</translation>
    </message>
    <message>
        <source>The commands are: %1.</source>
        <translation>使えるコマンド: %1。</translation>
    </message>
    <message>
        <source>Would move %1 to %2</source>
        <translation>移動予定: %1 を %2 へ</translation>
    </message>
    <message>
        <source>Moved %1 to %2</source>
        <translation>%1 を %2 へ移動しました</translation>
    </message>
    <message>
        <source>Would rewrite %1:%2: &quot;%3&quot; as &quot;%4&quot;</source>
        <translation>書き換え予定 %1:%2: 「%3」を「%4」に</translation>
    </message>
    <message>
        <source>Rewrote %1:%2: &quot;%3&quot; as &quot;%4&quot;</source>
        <translation>%1:%2: 「%3」を「%4」に書き換えました</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>キャンセルしました。何も変更していません。</translation>
    </message>
    <message>
        <source>Rename a file or a folder, and take its variants, settings and references along.</source>
        <translation>ファイルやフォルダーの名前を変更し、バリアント、設定、参照も追従させます。</translation>
    </message>
    <message>
        <source>Save these choices as a preset in publish.json.</source>
        <translation>この選択内容をプリセットとして publish.json に保存します。</translation>
    </message>
    <message>
        <source>Build what is stale, then archive it as a new version.</source>
        <translation>要更新のものをビルドし、新しいバージョンとしてアーカイブします。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message numerus="yes">
        <source>Nothing in the project uses %n file(s). A game may still load any of them by name.</source>
        <translation>
            <numerusform>%n 個のファイルがプロジェクト内で使われていません。ゲームが名前で読み込んでいる可能性はあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give either a file or --unused.</source>
        <translation>ファイルか --unused のどちらかを指定してください。</translation>
    </message>
    <message>
        <source>Uses:</source>
        <translation>参照先:</translation>
    </message>
    <message>
        <source>Used by:</source>
        <translation>参照元:</translation>
    </message>
    <message>
        <source>Show what a file or a folder uses, and what uses it.</source>
        <translation>ファイルやフォルダーの参照先と参照元を表示します。</translation>
    </message>
    <message>
        <source>List the files that nothing uses, instead.</source>
        <translation>代わりに、未使用のファイルを一覧表示します。</translation>
    </message>
    <message>
        <source>The channel, such as dev or live.</source>
        <translation>チャンネル (例: dev、live)。</translation>
    </message>
    <message>
        <source>Notes on the version. Players can read them.</source>
        <translation>バージョンのノート。プレイヤーも読めます。</translation>
    </message>
    <message>
        <source>The publish folder, relative to the project.</source>
        <translation>公開フォルダー (プロジェクトからの相対パス)。</translation>
    </message>
    <message>
        <source>Take what is not given here from this preset in publish.json.</source>
        <translation>ここで指定しない値を、publish.json のこのプリセットから取ります。</translation>
    </message>
    <message>
        <source>The staging folder, relative to the project.</source>
        <translation>ステージングフォルダー (プロジェクトからの相対パス)。</translation>
    </message>
    <message>
        <source>Add patches from this many earlier versions of each package.</source>
        <translation>各パッケージについて、この数の過去バージョンからのパッチを追加します。</translation>
    </message>
    <message>
        <source>Add precompressed copies: zstd, gzip, both with a comma, or none.</source>
        <translation>圧縮済みのコピーを追加します: zstd、gzip、カンマ区切りで両方、または none。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a channel. Use a word with no slash or colon.</source>
        <translation>「%1」はチャンネル名に使えません。スラッシュやコロンを含まない単語にしてください。</translation>
    </message>
    <message>
        <source>--patches takes a whole number from 0 to %1.</source>
        <translation>--patches には 0 ～ %1 の整数を指定してください。</translation>
    </message>
    <message>
        <source>Nothing was published.</source>
        <translation>何も公開していません。</translation>
    </message>
    <message>
        <source>Nothing changed since version %1 in %2</source>
        <translation>%2 のバージョン %1 から変更はありません</translation>
    </message>
    <message>
        <source>Would publish version %1 to %2</source>
        <translation>公開予定: バージョン %1 を %2 へ</translation>
    </message>
    <message>
        <source>Published version %1 to %2</source>
        <translation>バージョン %1 を %2 に公開しました</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 0 to %2.</source>
        <translation>--%1 には 0 ～ %2 の整数を指定してください。</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Web ページ</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>コンテンツ</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>制御</translation>
    </message>
    <message>
        <source>A rebuild needs this token: %1</source>
        <translation>リビルドにはこのトークンが必要です: %1</translation>
    </message>
    <message>
        <source>Build on save, and serve the content and its reload events over HTTP.</source>
        <translation>保存時にビルドし、コンテンツとリロードイベントを HTTP で配信します。</translation>
    </message>
    <message>
        <source>The address to listen on. By default, only this machine can connect.</source>
        <translation>待ち受けるアドレス。既定では、このマシンからのみ接続できます。</translation>
    </message>
    <message>
        <source>What a rebuild must send (or KILN_TOKEN). With --host, random by default.</source>
        <translation>リビルドの要求に必要なトークン (または KILN_TOKEN)。--host 指定時の既定はランダムです。</translation>
    </message>
    <message>
        <source>The web folder&apos;s port. 0 takes a free one.</source>
        <translation>Web フォルダーのポート。0 なら空きポートを使います。</translation>
    </message>
    <message>
        <source>The packages&apos; port.</source>
        <translation>パッケージのポート。</translation>
    </message>
    <message>
        <source>The port for rebuilds and events.</source>
        <translation>リビルドとイベントのポート。</translation>
    </message>
    <message>
        <source>Save the settings in force in serve.json.</source>
        <translation>現在の設定を serve.json に保存します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2. Put the package in front, as in %3.</source>
        <translation>「%1」は %2 のどれとも解釈できます。%3 のように、先頭にパッケージを付けてください。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> または </translation>
    </message>
    <message>
        <source>The project has no sources yet.</source>
        <translation>プロジェクトにはまだソースがありません。</translation>
    </message>
    <message>
        <source>Show each resource&apos;s state and its reason. Runs no processor.</source>
        <translation>各リソースの状態とその理由を表示します。プロセッサーは実行しません。</translation>
    </message>
    <message>
        <source>Build again without the cache, and name every output that differs.</source>
        <translation>キャッシュを使わずにビルドし直し、異なる出力をすべて表示します。</translation>
    </message>
    <message>
        <source>Every output equals a clean build&apos;s.</source>
        <translation>すべての出力がクリーンビルドと一致します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version&apos;s number. &quot;kiln history&quot; lists them.</source>
        <translation>「%1」はバージョン番号ではありません。&quot;kiln history&quot; で一覧を確認できます。</translation>
    </message>
    <message>
        <source>Name two different channels, as in &quot;kiln promote beta live&quot;.</source>
        <translation>&quot;kiln promote beta live&quot; のように、異なる 2 つのチャンネルを指定してください。</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>バージョン %1</translation>
    </message>
    <message>
        <source>Name the version that gets the notes.</source>
        <translation>ノートを付けるバージョンを指定してください。</translation>
    </message>
    <message>
        <source>Nothing has been published to the channel &quot;%1&quot;.</source>
        <translation>チャンネル「%1」には何も公開されていません。</translation>
    </message>
    <message>
        <source>Say how many versions to keep, 1 or more, as in &quot;--keep 5&quot;.</source>
        <translation>&quot;--keep 5&quot; のように、残すバージョンの数 (1 以上) を指定してください。</translation>
    </message>
    <message>
        <source>There is nothing to prune.</source>
        <translation>整理するものはありません。</translation>
    </message>
    <message>
        <source>Would delete these, and free %1.</source>
        <translation>これらを削除すると %1 が空きます。</translation>
    </message>
    <message>
        <source>Deleted these, and freed %1.</source>
        <translation>これらを削除し、%1 を解放しました。</translation>
    </message>
    <message>
        <source>List a channel&apos;s versions, or change the notes on one.</source>
        <translation>チャンネルのバージョンを一覧表示するか、そのノートを変更します。</translation>
    </message>
    <message>
        <source>Add a new version with an earlier one&apos;s packages.</source>
        <translation>過去のバージョンのパッケージで、新しいバージョンを追加します。</translation>
    </message>
    <message>
        <source>Copy a version, by default the latest, from one channel to another.</source>
        <translation>バージョン (既定は最新) を別のチャンネルへコピーします。</translation>
    </message>
    <message>
        <source>Keep this many of the newest versions.</source>
        <translation>新しいものから、この数のバージョンを残します。</translation>
    </message>
    <message>
        <source>Delete old versions, and the files that only they name.</source>
        <translation>古いバージョンと、それらだけが使うファイルを削除します。</translation>
    </message>
    <message>
        <source>Build, and build again whenever a file is saved.</source>
        <translation>ビルドし、ファイルが保存されるたびにビルドし直します。</translation>
    </message>
    <message>
        <source>the lock cannot be made</source>
        <translation>ロックを作成できません</translation>
    </message>
    <message>
        <source>The file was saved as rich text. Save it as plain text.</source>
        <translation>ファイルがリッチテキストで保存されています。プレーンテキストで保存してください。</translation>
    </message>
    <message>
        <source>A number has no comma in it. Write it like 0.5 or 1024.</source>
        <translation>数値にカンマは使えません。0.5 や 1024 のように書いてください。</translation>
    </message>
    <message>
        <source>Nothing was submitted to Slurm, since the shared cache does not work.</source>
        <translation>共有キャッシュが使えないため、Slurm には何も投入しませんでした。</translation>
    </message>
    <message>
        <source>Cannot submit the build to Slurm. %1 Mend that, or build without --slurm.</source>
        <translation>ビルドを Slurm に投入できません。%1 これを直すか、--slurm なしでビルドしてください。</translation>
    </message>
    <message numerus="yes">
        <source>Submitted job %1, with %Ln task(s).</source>
        <translation>
            <numerusform>ジョブ %1 を投入しました (タスク %Ln 個)。</numerusform>
        </translation>
    </message>
    <message>
        <source>Task %1 of %2 has finished.</source>
        <translation>タスク %1 / %2 が完了しました。</translation>
    </message>
    <message>
        <source>Job %1 may still run. %2 Cancel it with &quot;scancel %1&quot;.</source>
        <translation>ジョブ %1 はまだ実行中かもしれません。%2 &quot;scancel %1&quot; でキャンセルしてください。</translation>
    </message>
    <message>
        <source>Task %1 of Slurm job %2 was lost, so what it left was built here.</source>
        <translation>Slurm ジョブ %2 のタスク %1 が失われたため、残りはこのマシンでビルドしました。</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <translation>出力: %1</translation>
    </message>
    <message>
        <source>In Slurm task %1: %2</source>
        <translation>Slurm タスク %1: %2</translation>
    </message>
    <message>
        <source>Another version of Kiln wrote this. Install the same one on every node.</source>
        <translation>別のバージョンの Kiln が書き込んだものです。すべてのノードに同じバージョンをインストールしてください。</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; was not found.</source>
        <translation>プログラム「%1」が見つかりません。</translation>
    </message>
    <message>
        <source>%1 did not answer.</source>
        <translation>%1 が応答しませんでした。</translation>
    </message>
    <message>
        <source>%1 said &quot;%2&quot;.</source>
        <translation>%1 の出力:「%2」。</translation>
    </message>
    <message>
        <source>sbatch gave no job number.</source>
        <translation>sbatch がジョブ番号を返しませんでした。</translation>
    </message>
    <message>
        <source>%1 is not inside a package. The packages are: %2.</source>
        <translation>%1 はパッケージの中にありません。パッケージ: %2。</translation>
    </message>
    <message>
        <source>Kiln would take &quot;%1&quot; for a hidden or temporary file. Choose another name.</source>
        <translation>「%1」は隠しファイルか一時ファイルとみなされます。別の名前にしてください。</translation>
    </message>
    <message>
        <source>A move does not convert a file, so the new name must end in .%1 too.</source>
        <translation>移動してもファイルは変換されないため、新しい名前も .%1 で終わる必要があります。</translation>
    </message>
    <message>
        <source>%1 would claim the same resource as %2. Choose another name.</source>
        <translation>%1 は %2 と同じリソースになってしまいます。別の名前にしてください。</translation>
    </message>
    <message>
        <source>This is a whole package. Move the files and folders in it instead.</source>
        <translation>これはパッケージ全体です。代わりに、中のファイルやフォルダーを移動してください。</translation>
    </message>
    <message>
        <source>A folder cannot move into itself.</source>
        <translation>フォルダーをそれ自身の中へは移動できません。</translation>
    </message>
    <message>
        <source>This is not a source. A settings file goes wherever its source or its folder goes.</source>
        <translation>これはソースではありません。設定ファイルは、そのソースやフォルダーと一緒に移動します。</translation>
    </message>
    <message>
        <source>No package has such a file or folder.</source>
        <translation>そのようなファイルやフォルダーは、どのパッケージにもありません。</translation>
    </message>
    <message>
        <source>That is its name already.</source>
        <translation>すでにその名前です。</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 はすでに存在します。別の名前にしてください。</translation>
    </message>
    <message>
        <source>This exists already, and Kiln does not overwrite it.</source>
        <translation>すでに存在するため、上書きしません。</translation>
    </message>
    <message>
        <source>Another program has changed this file, so Kiln leaves it as it is.</source>
        <translation>別のプログラムがこのファイルを変更したため、そのままにします。</translation>
    </message>
    <message>
        <source>This file is read-only. Check it out, or change its permissions.</source>
        <translation>このファイルは読み取り専用です。チェックアウトするか、アクセス権を変更してください。</translation>
    </message>
    <message>
        <source>This no longer exists.</source>
        <translation>もう存在しません。</translation>
    </message>
    <message>
        <source>This cannot go to the trash. Delete it in the file manager.</source>
        <translation>ごみ箱に移動できません。ファイルマネージャーで削除してください。</translation>
    </message>
    <message>
        <source>This is no longer in the trash.</source>
        <translation>もうごみ箱にありません。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>These could not be put back: %1</source>
        <translation>次のものは元に戻せませんでした: %1</translation>
    </message>
    <message>
        <source>Kiln cannot tell whether &quot;%1&quot; is a reference. If it is, change it to &quot;%2&quot;.</source>
        <translation>「%1」が参照かどうか判断できません。参照なら「%2」に変更してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot become &quot;%2&quot; in this format. Choose a plainer name.</source>
        <translation>この形式では「%1」を「%2」にできません。もっと単純な名前にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not match %2, which leaves the atlas. Add a pattern to keep it.</source>
        <translation>「%1」は %2 に一致しないため、アトラスから外れます。残すにはパターンを追加してください。</translation>
    </message>
    <message>
        <source>It uses %1 in a way that Kiln cannot rewrite. Point it at %2.</source>
        <translation>Kiln が書き換えられない方法で %1 を使っています。参照先を %2 に変更してください。</translation>
    </message>
    <message>
        <source>These folder settings do not apply in the new place.</source>
        <translation>このフォルダー設定は、移動先では適用されません。</translation>
    </message>
    <message>
        <source>These folder settings apply in the new place.</source>
        <translation>移動先では、このフォルダー設定が適用されます。</translation>
    </message>
    <message>
        <source>The new name has other platform tags, so it serves other platforms, and moves alone.</source>
        <translation>新しい名前はプラットフォームのタグが異なるため、別のプラットフォーム向けになり、単独で移動します。</translation>
    </message>
    <message numerus="yes">
        <source>Only a build can tell what %n source(s) use, such as %1. Build first to be sure.</source>
        <translation>
            <numerusform>%1 など %n 個のソースの参照先は、ビルドしないとわかりません。確実にするには、先にビルドしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Type one extension, such as png.</source>
        <translation>png のように、拡張子を 1 つ入力してください。</translation>
    </message>
    <message>
        <source>The pipeline has &quot;%1&quot; already.</source>
        <translation>「%1」はすでにパイプラインにあります。</translation>
    </message>
    <message>
        <source>Use a word or two, with no dot, colon or slash.</source>
        <translation>ドット、コロン、スラッシュを含まない 1 ～ 2 語にしてください。</translation>
    </message>
    <message>
        <source>The project has &quot;%1&quot; already.</source>
        <translation>「%1」はすでにプロジェクトにあります。</translation>
    </message>
    <message>
        <source>This cannot be read, so nothing was imported.</source>
        <translation>読み込めないため、何もインポートしませんでした。</translation>
    </message>
    <message>
        <source>Kiln imports at most %1 files at a time.</source>
        <translation>一度にインポートできるファイルは %1 個までです。</translation>
    </message>
    <message>
        <source>Files can only be imported into a package. Add one first.</source>
        <translation>ファイルはパッケージにのみインポートできます。先にパッケージを追加してください。</translation>
    </message>
    <message>
        <source>A folder cannot be imported into itself.</source>
        <translation>フォルダーをそれ自身の中へはインポートできません。</translation>
    </message>
    <message>
        <source>There is no section &quot;%1&quot;.</source>
        <translation>セクション「%1」はありません。</translation>
    </message>
    <message>
        <source>at run time</source>
        <translation>実行時</translation>
    </message>
    <message>
        <source>as a sprite</source>
        <translation>スプライトとして</translation>
    </message>
    <message>
        <source>when built</source>
        <translation>ビルド時</translation>
    </message>
    <message>
        <source>name in text</source>
        <translation>テキスト内の名前</translation>
    </message>
    <message>
        <source>Restored from the cache</source>
        <translation>キャッシュから復元</translation>
    </message>
    <message>
        <source>Fetched from the shared cache</source>
        <translation>共有キャッシュから取得</translation>
    </message>
    <message>
        <source>The shared cache %1 is slower than building, so Kiln builds without it.</source>
        <translation>共有キャッシュ %1 はビルドするより遅いため、使わずにビルドします。</translation>
    </message>
    <message>
        <source>uploads to the shared cache</source>
        <translation>共有キャッシュへのアップロード</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a package of this project, which has: %2.</source>
        <translation>「%1」はこのプロジェクトのパッケージではありません。パッケージ: %2。</translation>
    </message>
    <message>
        <source>(On %1.)</source>
        <translation>(対象: %1)</translation>
    </message>
    <message>
        <source>Not built, because of the error in %1.</source>
        <translation>%1 のエラーのため、ビルドしていません。</translation>
    </message>
    <message>
        <source>The file kept changing while it was built. Build again once it is saved.</source>
        <translation>ビルド中にファイルが変更され続けました。保存が終わってからビルドし直してください。</translation>
    </message>
    <message>
        <source>The file was deleted during the build. Build again.</source>
        <translation>ビルド中にファイルが削除されました。ビルドし直してください。</translation>
    </message>
    <message>
        <source>(It printed more than %1 lines. Only the last ones are kept.)</source>
        <translation>(出力が %1 行を超えたため、最後の部分だけを残しています。)</translation>
    </message>
    <message>
        <source>%1 gave an output the name &quot;%2&quot;, which is taken, too long or not plain ASCII.</source>
        <translation>%1 が出力に付けた名前「%2」は、使用済みか、長すぎるか、ASCII 以外の文字を含んでいます。</translation>
    </message>
    <message>
        <source>%1 reported the output &quot;%2&quot;, but did not write it.</source>
        <translation>%1 は出力「%2」を報告しましたが、書き込んでいません。</translation>
    </message>
    <message>
        <source>%1 changes whenever this is built, so this is always stale.</source>
        <translation>これをビルドするたびに %1 が変わるため、常に要更新になります。</translation>
    </message>
    <message>
        <source>%1 is not shipped: %2.</source>
        <translation>%1 は同梱されません: %2。</translation>
    </message>
    <message>
        <source>The nearest file is %1.</source>
        <translation>最も近いファイルは %1 です。</translation>
    </message>
    <message>
        <source>Add it, or mend the name.</source>
        <translation>追加するか、名前を直してください。</translation>
    </message>
    <message>
        <source>It refers to &quot;%1&quot;, but there is no such resource.</source>
        <translation>「%1」を参照していますが、そのリソースはありません。</translation>
    </message>
    <message>
        <source>It refers to &quot;%1&quot;, but there is no such %2.</source>
        <translation>「%1」を参照していますが、その名前の %2 はありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2. Add the package, a tag or the type.</source>
        <translation>「%1」は %2 のどれとも解釈できます。パッケージ、タグ、タイプのいずれかを付けてください。</translation>
    </message>
    <message>
        <source>It refers to &quot;%1&quot;, but that resource is spelled &quot;%2&quot;. Use the same letter case.</source>
        <translation>「%1」を参照していますが、そのリソースの表記は「%2」です。大文字と小文字を合わせてください。</translation>
    </message>
    <message>
        <source>files matching %1 were added or removed</source>
        <translation>%1 に一致するファイルが追加または削除されました</translation>
    </message>
    <message>
        <source>files named %1 were added or removed</source>
        <translation>%1 という名前のファイルが追加または削除されました</translation>
    </message>
    <message>
        <source>setting %1 of %2 changed</source>
        <translation>%2 の設定 %1 が変更されました</translation>
    </message>
    <message>
        <source>the program %1 changed</source>
        <translation>プログラム %1 が変更されました</translation>
    </message>
    <message>
        <source>it was built for another target</source>
        <translation>別のターゲット向けにビルドされています</translation>
    </message>
    <message>
        <source>%1 appeared</source>
        <translation>%1 が追加されました</translation>
    </message>
    <message>
        <source>%1 is gone</source>
        <translation>%1 がなくなりました</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 が変更されました</translation>
    </message>
    <message>
        <source>another file now stands for %1</source>
        <translation>%1 が別のファイルを指すようになりました</translation>
    </message>
    <message>
        <source>Cannot read this folder, so what was built from it stays as it is. Check its permissions.</source>
        <translation>このフォルダーを読み込めないため、ここからビルドしたものはそのままにします。アクセス権を確認してください。</translation>
    </message>
    <message>
        <source>This name is not valid UTF-8, so it is left out. Rename it.</source>
        <translation>この名前は正しい UTF-8 ではないため、除外されます。名前を変えてください。</translation>
    </message>
    <message>
        <source>Cannot look at this, so what was built from it stays as it is. Check its permissions.</source>
        <translation>アクセスできないため、ここからビルドしたものはそのままにします。アクセス権を確認してください。</translation>
    </message>
    <message>
        <source>This is neither a file nor a folder, so it is left out.</source>
        <translation>ファイルでもフォルダーでもないため、除外されます。</translation>
    </message>
    <message>
        <source>This link leads nowhere. Mend it, or delete it.</source>
        <translation>このリンクは切れています。直すか削除してください。</translation>
    </message>
    <message>
        <source>This link leads back to a folder that holds it, so it is not followed.</source>
        <translation>このリンクは自身を含むフォルダーを指しているため、たどりません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a platform, so this file ships everywhere. Did you mean &quot;%2&quot;?</source>
        <translation>「%1」はプラットフォームではないため、このファイルはすべてに同梱されます。「%2」の間違いではありませんか?</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot; for these settings. Name them after a file with its extension, or defaults.kiln.</source>
        <translation>この設定に対応するファイル「%1」がありません。拡張子を含むファイル名に合わせるか、defaults.kiln という名前にしてください。</translation>
    </message>
    <message>
        <source>it now comes from %1, not %2</source>
        <translation>ソースが %2 から %1 に変わりました</translation>
    </message>
    <message>
        <source>not built yet</source>
        <translation>まだビルドされていません</translation>
    </message>
    <message>
        <source>the source changed</source>
        <translation>ソースが変更されました</translation>
    </message>
    <message>
        <source>its output was deleted</source>
        <translation>出力が削除されました</translation>
    </message>
    <message>
        <source>its output was changed in the target folder</source>
        <translation>ターゲットフォルダー内の出力が変更されました</translation>
    </message>
    <message>
        <source>%1 has an error: %2</source>
        <translation>%1 にエラーがあります: %2</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>processor changed from %1 to %2</source>
        <translation>プロセッサーが %1 から %2 に変更されました</translation>
    </message>
    <message>
        <source>Kiln&apos;s %1 processor was updated</source>
        <translation>Kiln の %1 プロセッサーが更新されました</translation>
    </message>
    <message>
        <source>setting %1 changed from %2 to %3</source>
        <translation>設定 %1 が %2 から %3 に変更されました</translation>
    </message>
    <message>
        <source>its pipeline entry changed</source>
        <translation>パイプラインのエントリーが変更されました</translation>
    </message>
    <message>
        <source>it has no extension, so no processor takes it</source>
        <translation>拡張子がないため、対応するプロセッサーがありません</translation>
    </message>
    <message>
        <source>no processor for .%1 files in pipeline.json</source>
        <translation>pipeline.json に .%1 ファイル用のプロセッサーがありません</translation>
    </message>
    <message>
        <source>its settings keep it out of the packages</source>
        <translation>設定によりパッケージから除外されています</translation>
    </message>
    <message>
        <source>The names of %1 differ only by letter case. Rename all but one.</source>
        <translation>%1 の名前は大文字と小文字しか違いません。1 つを残して名前を変えてください。</translation>
    </message>
    <message>
        <source>a working file, which gives way to its export %1</source>
        <translation>作業ファイルのため、書き出した %1 が優先されます</translation>
    </message>
    <message>
        <source>a stage of the shader that is built from %1</source>
        <translation>%1 からビルドされるシェーダーのステージです</translation>
    </message>
    <message>
        <source> and </source>
        <translation> と </translation>
    </message>
    <message>
        <source>%1 would get data files of the same name. Rename one.</source>
        <translation>%1 のデータファイルが同じ名前になります。どれかの名前を変えてください。</translation>
    </message>
    <message>
        <source>It comes from %1.</source>
        <translation>ソースは %1 です。</translation>
    </message>
    <message>
        <source>A clean build makes this file, but it is missing. Run &quot;kiln build&quot;.</source>
        <translation>クリーンビルドでは作られるファイルがありません。&quot;kiln build&quot; を実行してください。</translation>
    </message>
    <message>
        <source>This differs from a clean build. If it is not just stale, its processor reads something that it does not report, or gives other bytes each time.</source>
        <translation>クリーンビルドの結果と異なります。単に要更新なのでなければ、プロセッサーが報告していないものを読んでいるか、毎回異なるバイト列を出力しています。</translation>
    </message>
    <message>
        <source>A clean build does not make this file. Run &quot;kiln build&quot;.</source>
        <translation>クリーンビルドでは作られないファイルです。&quot;kiln build&quot; を実行してください。</translation>
    </message>
    <message>
        <source>it has no R, G, B or Y channel outside its named layers</source>
        <translation>名前付きレイヤーの外に R、G、B、Y のチャンネルがありません</translation>
    </message>
    <message>
        <source>it holds only layers, and no flattened picture</source>
        <translation>レイヤーだけで、統合された画像がありません</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1 を起動できません: %2。</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; was not found. Install it, or mend its name in pipeline.json.</source>
        <translation>プログラム「%1」が見つかりません。インストールするか、pipeline.json の名前を直してください。</translation>
    </message>
    <message>
        <source>%1 ended without writing its output. Give it {output} as the file to write.</source>
        <translation>%1 は出力を書き込まずに終了しました。書き込み先として {output} を渡してください。</translation>
    </message>
    <message>
        <source>was killed by signal %1</source>
        <translation>シグナル %1 で強制終了されました</translation>
    </message>
    <message>
        <source>exited with status %1</source>
        <translation>ステータス %1 で終了しました</translation>
    </message>
    <message>
        <source>Cannot start Node: %1.</source>
        <translation>Node を起動できません: %1。</translation>
    </message>
    <message>
        <source>%1 reported a failure, and gave no reason.</source>
        <translation>%1 が理由を示さずに失敗を報告しました。</translation>
    </message>
    <message>
        <source>The processor processors/%1 does not exist. Add it, or mend its &quot;path&quot; in pipeline.json.</source>
        <translation>プロセッサー processors/%1 が存在しません。追加するか、pipeline.json の &quot;path&quot; を直してください。</translation>
    </message>
    <message>
        <source>%1 died on an earlier file, and its maxRestartCount of %2 allows no new start.</source>
        <translation>%1 は前のファイルで異常終了しました。maxRestartCount が %2 のため、再起動できません。</translation>
    </message>
    <message>
        <source>%1 needs Node.js, which was not found. Install it.</source>
        <translation>%1 に必要な Node.js が見つかりません。インストールしてください。</translation>
    </message>
    <message>
        <source>%1 %2 before it answered.</source>
        <translation>%1 は応答する前に%2。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2. Install Kiln again.</source>
        <translation>%1 を起動できません: %2。Kiln を再インストールしてください。</translation>
    </message>
    <message>
        <source>%1 printed more than %2 MiB, and was stopped.</source>
        <translation>%1 の出力が %2 MiB を超えたため、停止しました。</translation>
    </message>
    <message>
        <source>The build was cancelled.</source>
        <translation>ビルドをキャンセルしました。</translation>
    </message>
    <message>
        <source>%1 %2 while building it. The file may be damaged; try exporting it again.</source>
        <translation>%1 はビルド中に%2。ファイルが破損しているかもしれません。書き出し直してみてください。</translation>
    </message>
    <message>
        <source>%1 timed out after %2 s, and was stopped. If it needs longer, raise &quot;timeout&quot; in pipeline.json.</source>
        <translation>%1 は %2 秒でタイムアウトしたため、停止しました。もっと時間が必要なら、pipeline.json の &quot;timeout&quot; を上げてください。</translation>
    </message>
    <message>
        <source>kiln-worker has no processor &quot;%1&quot;. Install Kiln again.</source>
        <translation>kiln-worker にプロセッサー「%1」がありません。Kiln を再インストールしてください。</translation>
    </message>
    <message>
        <source>There is not enough memory to build it. Make it smaller, or run fewer jobs.</source>
        <translation>ビルドに必要なメモリが足りません。小さくするか、ジョブの数を減らしてください。</translation>
    </message>
    <message>
        <source>The %1 processor gave up: %2.</source>
        <translation>%1 プロセッサーが処理を中断しました: %2。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>Replace the curly quotes with straight ones.</source>
        <translation>曲がった引用符をまっすぐな引用符に置き換えてください。</translation>
    </message>
    <message>
        <source>Write &amp; as &amp;amp;.</source>
        <translation>&amp; は &amp;amp; と書いてください。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 ほか %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>The setting &quot;ranges&quot; has &quot;%1&quot;. Write a range as &quot;U+0400-U+04FF&quot; or &quot;a-z&quot;, or name one of: %2.</source>
        <translation>設定 &quot;ranges&quot; に「%1」があります。範囲は &quot;U+0400-U+04FF&quot; や &quot;a-z&quot; と書くか、次のどれかを指定してください: %2。</translation>
    </message>
    <message>
        <source>The font has no glyph for %1. Narrow &quot;ranges&quot;, or use another font.</source>
        <translation>フォントに %1 のグリフがありません。&quot;ranges&quot; を絞るか、別のフォントを使ってください。</translation>
    </message>
    <message>
        <source>The font %1 has no glyph for %2. Change the text, or use another font.</source>
        <translation>フォント %1 に %2 のグリフがありません。テキストを変えるか、別のフォントを使ってください。</translation>
    </message>
    <message>
        <source>So many glyphs of this size would take more than %1. Lower &quot;size&quot;, or narrow &quot;ranges&quot;.</source>
        <translation>このサイズでこの数のグリフは %1 を超えます。&quot;size&quot; を下げるか、&quot;ranges&quot; を絞ってください。</translation>
    </message>
    <message>
        <source>Only the first %1 characters are kerned. Narrow &quot;ranges&quot;, or turn &quot;kerning&quot; off.</source>
        <translation>カーニングされるのは最初の %1 文字だけです。&quot;ranges&quot; を絞るか、&quot;kerning&quot; をオフにしてください。</translation>
    </message>
    <message>
        <source>The height of the em square, in pixels.</source>
        <translation>em ボックスの高さ (ピクセル)。</translation>
    </message>
    <message>
        <source>A bitmap is sharpest at its own size; a distance field scales.</source>
        <translation>ビットマップは等倍で最も鮮明です。距離フィールドは拡大縮小できます。</translation>
    </message>
    <message>
        <source>How far a distance field reaches from the outline, in pixels.</source>
        <translation>距離フィールドが輪郭から届く範囲 (ピクセル)。</translation>
    </message>
    <message>
        <source>Characters to draw, such as &quot;latin1&quot; or &quot;U+0400-U+04FF&quot;; by default ASCII.</source>
        <translation>描画する文字 (例: &quot;latin1&quot;、&quot;U+0400-U+04FF&quot;)。既定は ASCII です。</translation>
    </message>
    <message>
        <source>Lists the pairs of letters that move closer or apart.</source>
        <translation>間隔を詰めたり広げたりする文字のペアを出力します。</translation>
    </message>
    <message>
        <source>Draws a font&apos;s characters onto bitmap or distance-field pages, with BMFont metrics.</source>
        <translation>フォントの文字をビットマップか距離フィールドのページに描画し、BMFont のメトリクスを付けます。</translation>
    </message>
    <message>
        <source>A glyph is too large for a page of %1 pixels. Raise &quot;maxSize&quot;, or lower &quot;size&quot;.</source>
        <translation>%1 ピクセルのページに収まらないグリフがあります。&quot;maxSize&quot; を上げるか、&quot;size&quot; を下げてください。</translation>
    </message>
    <message>
        <source>The file ends before its font does. Copy it again.</source>
        <translation>ファイルがフォントの途中で終わっています。コピーし直してください。</translation>
    </message>
    <message>
        <source>It is not a TrueType or OpenType font, or it is damaged. Copy it again.</source>
        <translation>TrueType や OpenType のフォントでないか、破損しています。コピーし直してください。</translation>
    </message>
    <message>
        <source>The font has no outlines. Use one that can be scaled.</source>
        <translation>フォントにアウトラインがありません。拡大縮小できるフォントを使ってください。</translation>
    </message>
    <message>
        <source>The glyph for %1 is damaged. Leave it out, or mend the font.</source>
        <translation>%1 のグリフが破損しています。除外するか、フォントを直してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2 or %3, and Kiln took the first. Export the model with relative paths.</source>
        <translation>「%1」は %2 と %3 のどちらとも解釈できるため、前者を使いました。モデルを相対パスで書き出してください。</translation>
    </message>
    <message>
        <source>Some of its positions are not numbers. Mend the mesh, and export it again.</source>
        <translation>数値でない座標があります。メッシュを直して書き出し直してください。</translation>
    </message>
    <message>
        <source>A triangle names a vertex that its mesh does not have. Export the model again.</source>
        <translation>メッシュにない頂点を指す三角形があります。モデルを書き出し直してください。</translation>
    </message>
    <message>
        <source>Node %1 has two parents. Export the model again.</source>
        <translation>ノード %1 に親が 2 つあります。モデルを書き出し直してください。</translation>
    </message>
    <message>
        <source>Some nodes are their own ancestors. Export the model again.</source>
        <translation>自分自身を祖先に持つノードがあります。モデルを書き出し直してください。</translation>
    </message>
    <message>
        <source>Its %1[%2] is incomplete, or names data that the file does not have. Export the model again.</source>
        <translation>%1[%2] が不完全か、ファイルにないデータを指しています。モデルを書き出し直してください。</translation>
    </message>
    <message>
        <source>Its Draco data cannot be read (%1). Export it without Draco compression.</source>
        <translation>Draco データを読み込めません (%1)。Draco 圧縮なしで書き出してください。</translation>
    </message>
    <message>
        <source>It is not valid glTF (%1). Export it again.</source>
        <translation>正しい glTF ではありません (%1)。書き出し直してください。</translation>
    </message>
    <message>
        <source>Kiln reads glTF 2 only. Export the model as that.</source>
        <translation>Kiln が読めるのは glTF 2 だけです。その形式でモデルを書き出してください。</translation>
    </message>
    <message>
        <source>The file ends before its model does. Copy or export it again.</source>
        <translation>ファイルがモデルの途中で終わっています。コピーし直すか、書き出し直してください。</translation>
    </message>
    <message>
        <source>Its buffer %1 has %2 bytes where %3 belong. Copy or export it again.</source>
        <translation>バッファー %1 は %3 バイト必要ですが、%2 バイトです。コピーし直すか、書き出し直してください。</translation>
    </message>
    <message>
        <source>The file ends before its glTF does. Copy or export it again.</source>
        <translation>ファイルが glTF の途中で終わっています。コピーし直すか、書き出し直してください。</translation>
    </message>
    <message>
        <source>This is not what glTF allows here. Export the model again.</source>
        <translation>glTF ではここに置けない内容です。モデルを書き出し直してください。</translation>
    </message>
    <message>
        <source>an image named like &quot;%1&quot; in any folder of any package</source>
        <translation>任意のパッケージの任意のフォルダーにある「%1」のような名前の画像</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is missing. Kiln looked for: %2. Add it to the package.</source>
        <translation>テクスチャ「%1」がありません。探した場所: %2。パッケージに追加してください。</translation>
    </message>
    <message>
        <source>Its image %1 cannot be used. %2</source>
        <translation>画像 %1 を使えません。%2</translation>
    </message>
    <message>
        <source>The material &quot;%1&quot; has %2 in its %3 slot, but that texture is built as %4. Put {&quot;texture&quot;: {&quot;usage&quot;: &quot;%5&quot;}} in %2.kiln.</source>
        <translation>マテリアル「%1」の %3 スロットに %2 がありますが、このテクスチャは %4 としてビルドされます。%2.kiln に {&quot;texture&quot;: {&quot;usage&quot;: &quot;%5&quot;}} と書いてください。</translation>
    </message>
    <message>
        <source>The file is empty. Copy or export it again.</source>
        <translation>ファイルが空です。コピーし直すか、書き出し直してください。</translation>
    </message>
    <message>
        <source>It has no nodes, meshes or materials. Export it again with something selected.</source>
        <translation>ノードもメッシュもマテリアルもありません。対象を選択して書き出し直してください。</translation>
    </message>
    <message>
        <source>Multiplies every length.</source>
        <translation>すべての長さに掛ける倍率。</translation>
    </message>
    <message>
        <source>Joins equal vertices, and orders triangles for the vertex cache and against overdraw.</source>
        <translation>同じ頂点を結合し、頂点キャッシュとオーバードローを考慮して三角形を並べ替えます。</translation>
    </message>
    <message>
        <source>How many levels of detail to add, each with about half the triangles of the one before.</source>
        <translation>追加する LOD の数。1 段ごとに三角形が約半分になります。</translation>
    </message>
    <message>
        <source>Adds tangents, for normal maps, to meshes that have none.</source>
        <translation>接線のないメッシュに、法線マップ用の接線を追加します。</translation>
    </message>
    <message>
        <source>Whether the model holds its images, or names texture resources that models share.</source>
        <translation>画像をモデルに含めるか、モデル間で共有するテクスチャリソースを参照するか。</translation>
    </message>
    <message>
        <source>Each material&apos;s shader, such as {&quot;*&quot;: &quot;shaders/lit&quot;, &quot;Glass*&quot;: &quot;shaders/glass&quot;}.</source>
        <translation>各マテリアルのシェーダー (例: {&quot;*&quot;: &quot;shaders/lit&quot;, &quot;Glass*&quot;: &quot;shaders/glass&quot;})。</translation>
    </message>
    <message>
        <source>The mesh &quot;%1&quot; has damaged faces or positions. Export the model again.</source>
        <translation>メッシュ「%1」の面か座標が破損しています。モデルを書き出し直してください。</translation>
    </message>
    <message>
        <source>The node &quot;%1&quot; is sheared, which glTF cannot hold. Apply its transform before exporting.</source>
        <translation>ノード「%1」には、glTF で表せないせん断があります。書き出す前にトランスフォームを適用してください。</translation>
    </message>
    <message>
        <source>The material library &quot;%1&quot; is missing, so its materials are plain. Add it to the package.</source>
        <translation>マテリアルライブラリ「%1」がないため、マテリアルは無地になります。パッケージに追加してください。</translation>
    </message>
    <message>
        <source>Assimp cannot read the morph targets of a DAE file. Export the model as glTF or FBX.</source>
        <translation>Assimp は DAE ファイルのモーフターゲットを読めません。モデルを glTF か FBX で書き出してください。</translation>
    </message>
    <message>
        <source>It cannot be read as a model (%1). Copy or export it again.</source>
        <translation>モデルとして読み込めません (%1)。コピーし直すか、書き出し直してください。</translation>
    </message>
    <message>
        <source>It has no faces and no animation. Export it again with something selected.</source>
        <translation>面もアニメーションもありません。対象を選択して書き出し直してください。</translation>
    </message>
    <message>
        <source>It does not compile: %1</source>
        <translation>コンパイルできません: %1</translation>
    </message>
    <message>
        <source>It has no function &quot;%1&quot; for the %2 stage. Name the right one in &quot;entryPoints&quot;.</source>
        <translation>%2 ステージ用の関数「%1」がありません。&quot;entryPoints&quot; に正しい関数を指定してください。</translation>
    </message>
    <message>
        <source>Files include each other without end. Add #pragma once to &quot;%1&quot;.</source>
        <translation>ファイルが互いを無限にインクルードしています。「%1」に #pragma once を追加してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found. Kiln looked for: %2. Mend the name, or add its folder to &quot;includePaths&quot;.</source>
        <translation>「%1」が見つかりません。探した場所: %2。名前を直すか、そのフォルダーを &quot;includePaths&quot; に追加してください。</translation>
    </message>
    <message>
        <source>It has no entry point, such as main(). Add one, or save the file again if it was cut short.</source>
        <translation>main() などのエントリーポイントがありません。追加するか、ファイルが途中で切れている場合は保存し直してください。</translation>
    </message>
    <message>
        <source>It has no entry point, so nothing is compiled. If it is only for #include, name it .glsli or .hlsli; otherwise set &quot;entryPoints&quot;.</source>
        <translation>エントリーポイントがないため、何もコンパイルされません。#include 専用なら拡張子を .glsli か .hlsli にし、そうでなければ &quot;entryPoints&quot; を設定してください。</translation>
    </message>
    <message>
        <source>The setting &quot;defines&quot; has &quot;%1&quot;, which is no name for a macro.</source>
        <translation>設定 &quot;defines&quot; の「%1」は、マクロ名に使えません。</translation>
    </message>
    <message>
        <source>Compiles GLSL or HLSL to SPIR-V, GLSL ES, HLSL or Metal, with reflection.</source>
        <translation>GLSL や HLSL を SPIR-V、GLSL ES、HLSL、Metal にコンパイルし、リフレクション情報を付けます。</translation>
    </message>
    <message>
        <source>The language that the platform takes.</source>
        <translation>プラットフォームが受け付ける言語。</translation>
    </message>
    <message>
        <source>Macros, such as {&quot;MAX_LIGHTS&quot;: 4}.</source>
        <translation>マクロ (例: {&quot;MAX_LIGHTS&quot;: 4})。</translation>
    </message>
    <message>
        <source>More folders to search for #include, from the package&apos;s root.</source>
        <translation>#include で追加検索するフォルダー (パッケージのルートが起点)。</translation>
    </message>
    <message>
        <source>For HLSL, each stage&apos;s function where it has no usual name, such as {&quot;vertex&quot;: &quot;Skin&quot;}.</source>
        <translation>HLSL で、一般的な名前でない場合の各ステージの関数 (例: {&quot;vertex&quot;: &quot;Skin&quot;})。</translation>
    </message>
    <message>
        <source>The setting &quot;entryPoints&quot; has &quot;%1&quot;, which is no stage, or a repeated one.</source>
        <translation>設定 &quot;entryPoints&quot; の「%1」は、ステージでないか、重複しています。</translation>
    </message>
    <message>
        <source>There is not enough memory to translate it.</source>
        <translation>変換に必要なメモリが足りません。</translation>
    </message>
    <message>
        <source>Its %1 stage cannot be written as %2: %3</source>
        <translation>%1 ステージを %2 として書き出せません: %3</translation>
    </message>
    <message>
        <source>The file ends before its sound does. Copy or export it again.</source>
        <translation>ファイルがサウンドの途中で終わっています。コピーし直すか、書き出し直してください。</translation>
    </message>
    <message>
        <source>The sound could not be written whole. Is the disk full?</source>
        <translation>サウンドを最後まで書き込めませんでした。ディスクがいっぱいではありませんか?</translation>
    </message>
    <message>
        <source>It could not be resampled: %1.</source>
        <translation>リサンプリングできませんでした: %1。</translation>
    </message>
    <message>
        <source>Opus has no rate of %1 Hz. Set &quot;sampleRate&quot; to 8000, 12000, 16000, 24000 or 48000.</source>
        <translation>Opus は %1 Hz に対応していません。&quot;sampleRate&quot; を 8000、12000、16000、24000、48000 のいずれかにしてください。</translation>
    </message>
    <message>
        <source>Its loop from frame %1 to %2 does not fit its %3 frames. Set the loop again in an editor.</source>
        <translation>フレーム %1 ～ %2 のループが、全体の %3 フレームに収まりません。エディターでループを設定し直してください。</translation>
    </message>
    <message>
        <source>Converts a sound to Vorbis, Opus, FLAC or WAV, and keeps its loop points.</source>
        <translation>ループポイントを保ったまま、サウンドを Vorbis、Opus、FLAC、WAV に変換します。</translation>
    </message>
    <message>
        <source>Ogg Vorbis and Opus are small; FLAC and 16-bit WAV are lossless.</source>
        <translation>Ogg Vorbis と Opus は小さく、FLAC と 16 ビット WAV はロスレスです。</translation>
    </message>
    <message>
        <source>Frames a second; by default the source&apos;s.</source>
        <translation>1 秒あたりのフレーム数。既定ではソースと同じです。</translation>
    </message>
    <message>
        <source>Mixes to mono or stereo; by default all channels are kept.</source>
        <translation>モノラルかステレオにミックスします。既定ではすべてのチャンネルを残します。</translation>
    </message>
    <message>
        <source>For Vorbis and Opus: from 0, the smallest, to 10, the best.</source>
        <translation>Vorbis と Opus 用。0 (最小サイズ) から 10 (最高音質) まで。</translation>
    </message>
    <message>
        <source>Changes the volume so that the loudest sample is at the peak level.</source>
        <translation>最大のサンプルがピークレベルになるように音量を調整します。</translation>
    </message>
    <message>
        <source>The level that normalising aims at, in decibels below full scale.</source>
        <translation>ノーマライズの目標レベル (フルスケールを基準としたデシベル)。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>読み込めません: %1。</translation>
    </message>
    <message>
        <source>Format not recognised</source>
        <translation>形式を認識できません</translation>
    </message>
    <message>
        <source>It cannot be read as a sound (%1). Export it again as WAV, AIFF, FLAC, Ogg or MP3.</source>
        <translation>サウンドとして読み込めません (%1)。WAV、AIFF、FLAC、Ogg、MP3 のいずれかで書き出し直してください。</translation>
    </message>
    <message>
        <source>It has %1 channels, and Kiln takes at most %2.</source>
        <translation>チャンネル数は %1 ですが、Kiln が扱えるのは %2 までです。</translation>
    </message>
    <message>
        <source>Its sample rate is %1 Hz, and Kiln takes %2 to %3 Hz.</source>
        <translation>サンプルレートは %1 Hz ですが、Kiln が扱えるのは %2 ～ %3 Hz です。</translation>
    </message>
    <message>
        <source>It has samples that are not numbers. Export it again.</source>
        <translation>数値でないサンプルがあります。書き出し直してください。</translation>
    </message>
    <message>
        <source>The file has a header but no sound. Export it again.</source>
        <translation>ファイルにヘッダーはありますが、音声がありません。書き出し直してください。</translation>
    </message>
    <message>
        <source>The sound could not be written: %1</source>
        <translation>サウンドを書き込めませんでした: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already on line %2. Remove one, or give each a context.</source>
        <translation>「%1」は %2 行目にもあります。片方を削除するか、それぞれにコンテキストを付けてください。</translation>
    </message>
    <message>
        <source>The setting &quot;sourceLanguage&quot; is &quot;%1&quot;, which is no language. Use a code such as &quot;en&quot;.</source>
        <translation>設定 &quot;sourceLanguage&quot; の「%1」は言語ではありません。&quot;en&quot; のようなコードを使ってください。</translation>
    </message>
    <message>
        <source>It holds no strings. Add some, or remove the file.</source>
        <translation>文字列がありません。追加するか、ファイルを削除してください。</translation>
    </message>
    <message>
        <source>Text follows this cell&apos;s closing quote. Put the whole cell in quotes, and double each quote inside it.</source>
        <translation>このセルの閉じ引用符の後にテキストがあります。セル全体を引用符で囲み、中の引用符は 2 つ重ねてください。</translation>
    </message>
    <message>
        <source>This quote is never closed. Close it, or save the file again if it was cut short.</source>
        <translation>この引用符が閉じられていません。閉じるか、ファイルが途中で切れている場合は保存し直してください。</translation>
    </message>
    <message>
        <source>Text in quotes belongs here. Write a quote inside a text as \&quot;.</source>
        <translation>ここには引用符で囲んだテキストが必要です。テキスト内の引用符は \&quot; と書いてください。</translation>
    </message>
    <message>
        <source>A backslash begins an escape that does not exist. Write a backslash as \\.</source>
        <translation>存在しないエスケープがあります。バックスラッシュは \\ と書いてください。</translation>
    </message>
    <message>
        <source>The quotes inside this text were taken as part of it. Other tools need \&quot; for each.</source>
        <translation>このテキスト内の引用符は、テキストの一部とみなしました。ほかのツールでは、それぞれ \&quot; と書く必要があります。</translation>
    </message>
    <message>
        <source>The file ends before this entry&apos;s msgstr. Save it again if it was cut short.</source>
        <translation>このエントリーの msgstr の前でファイルが終わっています。途中で切れている場合は保存し直してください。</translation>
    </message>
    <message>
        <source>This line should begin with one of: %1.</source>
        <translation>この行は次のどれかで始めてください: %1。</translation>
    </message>
    <message>
        <source>It does not say its language. Add a line such as &quot;Language: fr\n&quot; to its header.</source>
        <translation>言語が指定されていません。ヘッダーに &quot;Language: fr\n&quot; のような行を追加してください。</translation>
    </message>
    <message>
        <source>Two columns are for the language &quot;%1&quot;. Remove one.</source>
        <translation>言語「%1」の列が 2 つあります。片方を削除してください。</translation>
    </message>
    <message>
        <source>No column is for &quot;%1&quot;. Add one, or change the setting &quot;sourceLanguage&quot;.</source>
        <translation>「%1」の列がありません。追加するか、設定 &quot;sourceLanguage&quot; を変更してください。</translation>
    </message>
    <message>
        <source>This row has more cells than the header. Put quotes around a text that holds the separator.</source>
        <translation>この行はヘッダーよりセルが多くなっています。区切り文字を含むテキストは引用符で囲んでください。</translation>
    </message>
    <message>
        <source>This row has a text but no key. Give it one.</source>
        <translation>この行にはテキストがありますが、キーがありません。キーを付けてください。</translation>
    </message>
    <message>
        <source>The language that the others translate; by default a sheet&apos;s first, and English for gettext.</source>
        <translation>翻訳元の言語。既定はシートの最初の言語で、gettext では英語です。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The %1 translation of &quot;%2&quot; is marked fuzzy, so it is not used. Review it.</source>
        <translation>「%2」の %1 の翻訳は fuzzy のため、使われません。確認してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no translation in %2.</source>
        <translation>「%1」には %2 の翻訳がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 plural forms, but the header&apos;s Plural-Forms asks for %3.</source>
        <translation>「%1」の複数形は %2 個ですが、ヘッダーの Plural-Forms では %3 個必要です。</translation>
    </message>
    <message>
        <source>The %1 translation of &quot;%2&quot; has other placeholders (%3) than its source (%4). Make them agree.</source>
        <translation>「%2」の %1 の翻訳のプレースホルダー (%3) が、原文 (%4) と異なります。一致させてください。</translation>
    </message>
    <message numerus="yes">
        <source>From here on, %n more string(s) have no translation in %1.</source>
        <translation>
            <numerusform>これ以降、さらに %n 件の文字列に %1 の翻訳がありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Expected braces here, to hold &quot;%1&quot;.</source>
        <translation>ここには「%1」を入れる波括弧が必要です。</translation>
    </message>
    <message>
        <source>Expected a list in square brackets here.</source>
        <translation>ここには角括弧で囲んだリストが必要です。</translation>
    </message>
    <message>
        <source>Environment variables to add.</source>
        <translation>追加する環境変数。</translation>
    </message>
    <message>
        <source>The names of environment variables to remove.</source>
        <translation>取り除く環境変数の名前。</translation>
    </message>
    <message>
        <source>The channel to publish to.</source>
        <translation>公開先のチャンネル。</translation>
    </message>
    <message>
        <source>Another name for target.</source>
        <translation>target の別名。</translation>
    </message>
    <message>
        <source>From how many earlier versions a changed package gets a patch.</source>
        <translation>変更されたパッケージに、いくつの過去バージョンからのパッチを作るか。</translation>
    </message>
    <message>
        <source>The compressed copies to write beside each package.</source>
        <translation>各パッケージの隣に書き出す圧縮コピー。</translation>
    </message>
    <message>
        <source>An entry for a built-in</source>
        <translation>組み込みプロセッサーのエントリー</translation>
    </message>
    <message>
        <source>The built-in processor that builds these files.</source>
        <translation>これらのファイルをビルドする組み込みプロセッサー。</translation>
    </message>
    <message>
        <source>That processor&apos;s settings.</source>
        <translation>そのプロセッサーの設定。</translation>
    </message>
    <message>
        <source>A &quot;command&quot; entry</source>
        <translation>&quot;command&quot; エントリー</translation>
    </message>
    <message>
        <source>A program and its arguments, which can hold {input}, {output}, {platform} and {depfile}.</source>
        <translation>プログラムとその引数。{input}、{output}、{platform}、{depfile} を使えます。</translation>
    </message>
    <message>
        <source>The output&apos;s extension; by default the source&apos;s.</source>
        <translation>出力の拡張子。既定ではソースと同じです。</translation>
    </message>
    <message>
        <source>A &quot;path&quot; entry</source>
        <translation>&quot;path&quot; エントリー</translation>
    </message>
    <message>
        <source>A Node script in the processors folder.</source>
        <translation>processors フォルダー内の Node スクリプト。</translation>
    </message>
    <message>
        <source>The script&apos;s arguments.</source>
        <translation>スクリプトの引数。</translation>
    </message>
    <message>
        <source>The folder that it starts in; by default the project&apos;s.</source>
        <translation>起動時の作業フォルダー。既定はプロジェクトのフォルダーです。</translation>
    </message>
    <message>
        <source>The most times that one copy is started; 0 for no limit.</source>
        <translation>1 つのインスタンスを起動する最大回数。0 は無制限です。</translation>
    </message>
    <message>
        <source>Drops what it prints.</source>
        <translation>表示される出力を破棄します。</translation>
    </message>
    <message>
        <source>Runs a generic file once for each platform.</source>
        <translation>汎用ファイルをプラットフォームごとに 1 回ずつ処理します。</translation>
    </message>
    <message>
        <source>The type in the manifest; by default the extension.</source>
        <translation>マニフェストでのタイプ。既定は拡張子です。</translation>
    </message>
    <message>
        <source>Seconds for one job; by default 600.</source>
        <translation>1 ジョブの制限時間 (秒)。既定は 600 です。</translation>
    </message>
    <message>
        <source>The largest size of a package, such as &quot;Core.android&quot;: &quot;20 MB&quot;.</source>
        <translation>パッケージの最大サイズ (例: &quot;Core.android&quot;: &quot;20 MB&quot;)。</translation>
    </message>
    <message>
        <source>Named sets of choices for publishing.</source>
        <translation>名前を付けた公開設定のセット。</translation>
    </message>
    <message>
        <source>The project&apos;s name; by default its folder&apos;s.</source>
        <translation>プロジェクトの名前。既定はフォルダー名です。</translation>
    </message>
    <message>
        <source>Publishes only these platforms.</source>
        <translation>これらのプラットフォームだけを公開します。</translation>
    </message>
    <message>
        <source>Publishes only these packages.</source>
        <translation>これらのパッケージだけを公開します。</translation>
    </message>
    <message>
        <source>A preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>What is served.</source>
        <translation>配信する内容。</translation>
    </message>
    <message>
        <source>The port of the game&apos;s own files; 0 takes a free one.</source>
        <translation>ゲーム本体のファイル用のポート。0 なら空きポートを使います。</translation>
    </message>
    <message>
        <source>The port of the content; 0 takes a free one.</source>
        <translation>コンテンツ用のポート。0 なら空きポートを使います。</translation>
    </message>
    <message>
        <source>The folder of the game&apos;s own files.</source>
        <translation>ゲーム本体のファイルのフォルダー。</translation>
    </message>
    <message>
        <source>Rebuilds and reload notices.</source>
        <translation>リビルドとリロード通知。</translation>
    </message>
    <message>
        <source>The port of rebuilds and notices; 0 takes a free one.</source>
        <translation>リビルドと通知用のポート。0 なら空きポートを使います。</translation>
    </message>
    <message>
        <source>The staging folder; by default publish.json&apos;s.</source>
        <translation>ステージングフォルダー。既定は publish.json の値です。</translation>
    </message>
    <message>
        <source>The publish folder; by default publish.json&apos;s.</source>
        <translation>公開フォルダー。既定は publish.json の値です。</translation>
    </message>
    <message>
        <source>The channel; by default publish.json&apos;s.</source>
        <translation>チャンネル。既定は publish.json の値です。</translation>
    </message>
    <message>
        <source>Pages from these origins may start a rebuild.</source>
        <translation>これらのオリジンのページは、リビルドを開始できます。</translation>
    </message>
    <message>
        <source>A platform&apos;s name, as file names use it.</source>
        <translation>ファイル名で使うプラットフォームの名前。</translation>
    </message>
    <message>
        <source>&quot;command&quot; must list the program and then each argument, such as [&quot;tool&quot;, &quot;{input}&quot;, &quot;{output}&quot;]. No shell reads it.</source>
        <translation>&quot;command&quot; には [&quot;tool&quot;, &quot;{input}&quot;, &quot;{output}&quot;] のように、プログラムと各引数を順に並べてください。シェルは経由しません。</translation>
    </message>
    <message>
        <source>%1 is not a placeholder.</source>
        <translation>%1 はプレースホルダーではありません。</translation>
    </message>
    <message>
        <source>&quot;extension&quot; must be up to 32 ASCII letters or digits.</source>
        <translation>&quot;extension&quot; は 32 文字以内の ASCII 英数字にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say what builds it. Give it a &quot;processor&quot;, a &quot;command&quot; or a &quot;path&quot;.</source>
        <translation>「%1」のビルド方法が指定されていません。&quot;processor&quot;、&quot;command&quot;、&quot;path&quot; のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes, and not empty.</source>
        <translation>「%1」には、引用符で囲んだ空でないテキストが必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a built-in processor. Kiln has: %2.</source>
        <translation>「%1」は組み込みプロセッサーではありません。使えるもの: %2。</translation>
    </message>
    <message>
        <source>Expected an entry in braces here, such as {&quot;processor&quot;: &quot;copy&quot;}.</source>
        <translation>ここには {&quot;processor&quot;: &quot;copy&quot;} のような、波括弧で囲んだエントリーが必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an extension, such as &quot;png&quot; or &quot;png.android&quot;.</source>
        <translation>「%1」は &quot;png&quot; や &quot;png.android&quot; のような拡張子にしてください。</translation>
    </message>
    <message>
        <source>Expected entries in braces, such as {&quot;txt&quot;: {&quot;processor&quot;: &quot;copy&quot;}}.</source>
        <translation>{&quot;txt&quot;: {&quot;processor&quot;: &quot;copy&quot;}} のような、波括弧で囲んだエントリーが必要です。</translation>
    </message>
    <message>
        <source>Expected a list of platforms, such as [&quot;pc&quot;, &quot;android&quot;].</source>
        <translation>[&quot;pc&quot;, &quot;android&quot;] のようなプラットフォームのリストが必要です。</translation>
    </message>
    <message>
        <source>%1 cannot name a platform. Use a word in quotes, with no dot or slash.</source>
        <translation>%1 はプラットフォーム名に使えません。ドットやスラッシュを含まない単語を引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Give each platform its own quotes, such as [&quot;pc&quot;, &quot;android&quot;].</source>
        <translation>[&quot;pc&quot;, &quot;android&quot;] のように、プラットフォームを 1 つずつ引用符で囲んでください。</translation>
    </message>
    <message>
        <source>A project can have at most %1 platforms.</source>
        <translation>プロジェクトのプラットフォームは %1 個までです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a platform of this project, which has: %2. Add it to platform.json if it is new.</source>
        <translation>「%1」はこのプロジェクトのプラットフォームではありません。使えるもの: %2。新しいものなら platform.json に追加してください。</translation>
    </message>
    <message>
        <source>Write it like %1.</source>
        <translation>%1 のように書いてください。</translation>
    </message>
    <message>
        <source>To make this folder a package, end its name in .source.</source>
        <translation>このフォルダーをパッケージにするには、名前の末尾を .source にしてください。</translation>
    </message>
    <message>
        <source>%1 is not a Kiln project: it has no packages folder. Check the path, or run &quot;kiln init&quot; there.</source>
        <translation>%1 には packages フォルダーがないため、Kiln のプロジェクトではありません。パスを確認するか、そこで &quot;kiln init&quot; を実行してください。</translation>
    </message>
    <message>
        <source>Kiln reads this file only under the name %1. Rename it.</source>
        <translation>このファイルは %1 という名前でないと読み込まれません。名前を変えてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a folder, so it must be one line of up to 100 characters, with no dot at its start and none of %2.</source>
        <translation>「%1」はフォルダー名になるため、100 文字以内の 1 行にし、先頭のドットと %2 は使わないでください。</translation>
    </message>
    <message>
        <source>Expected budgets in braces, such as {&quot;Core&quot;: &quot;50 MB&quot;}.</source>
        <translation>{&quot;Core&quot;: &quot;50 MB&quot;} のような、波括弧で囲んだバジェットが必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of names in quotes.</source>
        <translation>「%1」には、引用符で囲んだ名前のリストが必要です。</translation>
    </message>
    <message>
        <source>&quot;patches&quot; counts earlier versions. Write a whole number from 0 to %1.</source>
        <translation>&quot;patches&quot; は過去のバージョンの数です。0 ～ %1 の整数を書いてください。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. There can be: %2.</source>
        <translation>設定「%1」はありません。使えるもの: %2。</translation>
    </message>
    <message>
        <source>Expected presets in braces, such as {&quot;Beta&quot;: {&quot;target&quot;: &quot;beta&quot;}}.</source>
        <translation>{&quot;Beta&quot;: {&quot;target&quot;: &quot;beta&quot;}} のような、波括弧で囲んだプリセットが必要です。</translation>
    </message>
    <message>
        <source>Expected settings in braces, such as {&quot;name&quot;: &quot;game&quot;}.</source>
        <translation>{&quot;name&quot;: &quot;game&quot;} のような、波括弧で囲んだ設定が必要です。</translation>
    </message>
    <message>
        <source>There is no compression &quot;%1&quot;. Write zstd, gzip or none.</source>
        <translation>圧縮方式「%1」はありません。zstd、gzip、none のいずれかを書いてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size. Write it like &quot;50 MB&quot; or &quot;1.5 GiB&quot;.</source>
        <translation>「%1」はサイズではありません。&quot;50 MB&quot; や &quot;1.5 GiB&quot; のように書いてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs in a section, such as {&quot;%2&quot;: {&quot;%1&quot;: …}}.</source>
        <translation>「%1」は {&quot;%2&quot;: {&quot;%1&quot;: …}} のようにセクションの中に書いてください。</translation>
    </message>
    <message>
        <source>There is no section &quot;%1&quot;. Sections are: %2.</source>
        <translation>セクション「%1」はありません。使えるセクション: %2。</translation>
    </message>
    <message>
        <source>What every file has, whatever builds it.</source>
        <translation>ビルド方法にかかわらず、すべてのファイルにある設定。</translation>
    </message>
    <message>
        <source>Puts the file into the packages. Other files can read it either way.</source>
        <translation>ファイルをパッケージに入れます。どちらの場合も、ほかのファイルからは読み込めます。</translation>
    </message>
    <message>
        <source>For an override: the digest of the generic file that it was made from. The window writes it, and warns when that file changes.</source>
        <translation>オーバーライド用。元になった汎用ファイルのダイジェストです。ウィンドウが書き込み、そのファイルが変わると警告します。</translation>
    </message>
    <message>
        <source>Expected sections in braces, such as {&quot;texture&quot;: {&quot;maxSize&quot;: 512}}.</source>
        <translation>{&quot;texture&quot;: {&quot;maxSize&quot;: 512}} のような、波括弧で囲んだセクションが必要です。</translation>
    </message>
    <message>
        <source>Cannot write the package: %1</source>
        <translation>パッケージを書き込めません: %1</translation>
    </message>
    <message>
        <source>A package cannot hold a file of 8 GiB or more. Split its source.</source>
        <translation>8 GiB 以上のファイルはパッケージに入れられません。ソースを分割してください。</translation>
    </message>
    <message>
        <source>This built file was damaged, so Kiln deleted it and published nothing. Publish again.</source>
        <translation>このビルド済みファイルは破損していたため削除し、何も公開しませんでした。公開し直してください。</translation>
    </message>
    <message>
        <source>The budget &quot;%1&quot; names no package of this project. Write Package or Package.platform, or remove it.</source>
        <translation>バジェット「%1」に対応するパッケージがありません。「パッケージ」か「パッケージ.プラットフォーム」の形で書くか、削除してください。</translation>
    </message>
    <message>
        <source>%1 (%2) is %3, which is %4 over its budget of %5. Make it smaller, or raise the budget. Its largest resources: %6.</source>
        <translation>%1 (%2) は %3 で、バジェットの %5 を %4 超えています。小さくするか、バジェットを上げてください。大きいリソース: %6。</translation>
    </message>
    <message>
        <source>It has %L1 bytes, and content.js&apos;s runtime can parse only %L2. Kiln&apos;s runtimes can read it. If a game uses content.js&apos;s, split the package.</source>
        <translation>%L1 バイトありますが、content.js のランタイムが解析できるのは %L2 バイトまでです。Kiln のランタイムでは読めます。ゲームが content.js のランタイムを使う場合は、パッケージを分割してください。</translation>
    </message>
    <message>
        <source>Kiln cannot publish into its own packages or database folder. Choose another.</source>
        <translation>Kiln 自身のパッケージやデータベースのフォルダーには公開できません。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The staging folder and the publish folder must differ.</source>
        <translation>ステージングフォルダーと公開フォルダーは別にしてください。</translation>
    </message>
    <message>
        <source>%1 did not read back as it was written. Check this disk.</source>
        <translation>%1 を読み直すと、書き込んだ内容と異なりました。このディスクを確認してください。</translation>
    </message>
    <message>
        <source>The publish was cancelled.</source>
        <translation>公開をキャンセルしました。</translation>
    </message>
    <message>
        <source>renamed from %1</source>
        <translation>%1 から名前を変更</translation>
    </message>
    <message>
        <source>renamed to %1</source>
        <translation>%1 に名前を変更</translation>
    </message>
    <message>
        <source>%1 is new</source>
        <translation>%1 は新規です</translation>
    </message>
    <message>
        <source>it now comes from %1</source>
        <translation>ソースが %1 に変わりました</translation>
    </message>
    <message>
        <source>the published data was not built here, so the cause is unknown</source>
        <translation>公開済みのデータはここでビルドされたものではないため、原因は不明です</translation>
    </message>
    <message>
        <source>its processor gave other data from the same input</source>
        <translation>プロセッサーが同じ入力から異なるデータを出力しました</translation>
    </message>
    <message>
        <source>no source of this name has the type %1 now</source>
        <translation>この名前でタイプが %1 のソースはもうありません</translation>
    </message>
    <message>
        <source>its source is gone</source>
        <translation>ソースがなくなりました</translation>
    </message>
    <message>
        <source>The changes in %1 (%2) cannot be listed, since a package cannot be read: %3</source>
        <translation>パッケージを読み込めないため、%1 (%2) の変更を一覧にできません: %3</translation>
    </message>
    <message>
        <source>the project no longer has this package or platform</source>
        <translation>このパッケージかプラットフォームは、もうプロジェクトにありません</translation>
    </message>
    <message>
        <source>as in %1</source>
        <translation>%1 と同じ</translation>
    </message>
    <message>
        <source>not in %1</source>
        <translation>%1 にはありません</translation>
    </message>
    <message>
        <source>Cannot compress with %1: %2</source>
        <translation>%1 で圧縮できません: %2</translation>
    </message>
    <message>
        <source>%1 does not give its package back. Check this disk.</source>
        <translation>%1 から元のパッケージを復元できません。このディスクを確認してください。</translation>
    </message>
    <message>
        <source>Notes can have at most %L1 characters. Shorten them.</source>
        <translation>ノートは %L1 文字までです。短くしてください。</translation>
    </message>
    <message>
        <source>The list of versions cannot be read.</source>
        <translation>バージョンの一覧を読み込めません。</translation>
    </message>
    <message>
        <source>The list of versions has no sound &quot;latest&quot; entry.</source>
        <translation>バージョンの一覧に有効な &quot;latest&quot; エントリーがありません。</translation>
    </message>
    <message>
        <source>Nothing has been published to this channel.</source>
        <translation>このチャンネルには何も公開されていません。</translation>
    </message>
    <message>
        <source>There is no version %1. The oldest is %2, and the newest %3.</source>
        <translation>バージョン %1 はありません。最も古いのは %2、最新は %3 です。</translation>
    </message>
    <message>
        <source>The list of versions would pass its limit of %1 MiB. Shorten it with &quot;kiln prune&quot;.</source>
        <translation>バージョンの一覧が上限の %1 MiB を超えてしまいます。&quot;kiln prune&quot; で整理してください。</translation>
    </message>
    <message>
        <source>publish.json has no preset &quot;%1&quot;.</source>
        <translation>publish.json にプリセット「%1」はありません。</translation>
    </message>
    <message>
        <source>There is nothing to publish. Add a package, such as packages/Core.source.</source>
        <translation>公開するものがありません。packages/Core.source などのパッケージを追加してください。</translation>
    </message>
    <message>
        <source>the packages</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>The last version had the platform &quot;%1&quot;, and this one does not. Add it to platform.json if games still use it.</source>
        <translation>前のバージョンにあったプラットフォーム「%1」が、このバージョンにはありません。ゲームでまだ使っているなら platform.json に追加してください。</translation>
    </message>
    <message>
        <source>It is missing or damaged, so players who have it get no patch for %1 (%2). Restore it from a backup.</source>
        <translation>見つからないか破損しているため、これを持つプレイヤーには %1 (%2) のパッチが提供されません。バックアップから復元してください。</translation>
    </message>
    <message>
        <source>the downloads</source>
        <translation>ダウンロード用ファイル</translation>
    </message>
    <message>
        <source>The project or the channel has changed since the review. Review it again.</source>
        <translation>確認した後にプロジェクトかチャンネルが変更されました。確認し直してください。</translation>
    </message>
    <message>
        <source>There is no new version to take the notes.</source>
        <translation>ノートを付ける新しいバージョンがありません。</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>%L1 added</source>
        <translation>追加 %L1 件</translation>
    </message>
    <message>
        <source>%L1 changed</source>
        <translation>変更 %L1 件</translation>
    </message>
    <message>
        <source>%L1 removed</source>
        <translation>削除 %L1 件</translation>
    </message>
    <message>
        <source>a patch of %1</source>
        <translation>パッチ %1</translation>
    </message>
    <message>
        <source>over its budget of %1</source>
        <translation>バジェット %1 を超過</translation>
    </message>
    <message>
        <source>budget %1</source>
        <translation>バジェット %1</translation>
    </message>
    <message>
        <source>A new player downloads %1.</source>
        <translation>新規プレイヤーのダウンロード量は %1 です。</translation>
    </message>
    <message>
        <source>A player with version %1 downloads %2, and a new one %3.</source>
        <translation>ダウンロード量は、バージョン %1 のプレイヤーが %2、新規プレイヤーが %3 です。</translation>
    </message>
    <message>
        <source>Nothing has been published to the channel &quot;%1&quot;. Check its name and the publish folder.</source>
        <translation>チャンネル「%1」には何も公開されていません。名前と公開フォルダーを確認してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a package. Restore this file from a backup.</source>
        <translation>「%1」はパッケージの名前ではありません。このファイルをバックアップから復元してください。</translation>
    </message>
    <message>
        <source>Version %1 has none of the chosen packages and platforms.</source>
        <translation>バージョン %1 には、選んだパッケージとプラットフォームがありません。</translation>
    </message>
    <message>
        <source>Version %1 has no platform &quot;%2&quot;.</source>
        <translation>バージョン %1 にプラットフォーム「%2」はありません。</translation>
    </message>
    <message>
        <source>Version %1 has no package &quot;%2&quot;.</source>
        <translation>バージョン %1 にパッケージ「%2」はありません。</translation>
    </message>
    <message>
        <source>This package, %1 (%2), is missing or damaged. Restore it from a backup, or choose another version.</source>
        <translation>パッケージ %1 (%2) が見つからないか、破損しています。バックアップから復元するか、別のバージョンを選んでください。</translation>
    </message>
    <message>
        <source>version %1 of %2</source>
        <translation>%2 のバージョン %1</translation>
    </message>
    <message>
        <source>rollback to version %1</source>
        <translation>バージョン %1 へのロールバック</translation>
    </message>
    <message>
        <source>promoted from %1</source>
        <translation>%1 から昇格</translation>
    </message>
    <message>
        <source>A rebuild needs the server&apos;s token. Send it as &quot;Authorization: Bearer TOKEN&quot;.</source>
        <translation>リビルドにはサーバーのトークンが必要です。&quot;Authorization: Bearer TOKEN&quot; として送ってください。</translation>
    </message>
    <message>
        <source>Pages from %1 may not start a rebuild. Add that to allowedOrigins in serve.json.</source>
        <translation>%1 のページからはリビルドを開始できません。serve.json の allowedOrigins に追加してください。</translation>
    </message>
    <message>
        <source>Published version %1.</source>
        <translation>バージョン %1 を公開しました。</translation>
    </message>
    <message>
        <source>Nothing changed since version %1.</source>
        <translation>バージョン %1 から変更はありません。</translation>
    </message>
    <message>
        <source>Nothing was built, since the project may not run its programs.</source>
        <translation>プロジェクトのプログラムの実行が許可されていないため、何もビルドしませんでした。</translation>
    </message>
    <message>
        <source>%1 processed, %2 restored from the cache, %3 failed.</source>
        <translation>処理 %1 件、キャッシュから復元 %2 件、失敗 %3 件。</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>このアドレスには何もありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from 0 to %2.</source>
        <translation>「%1」には 0 ～ %2 の整数が必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a folder, so it can have no slash or colon.</source>
        <translation>「%1」はフォルダー名になるため、スラッシュやコロンは使えません。</translation>
    </message>
    <message>
        <source>Expected an origin in quotes, such as &quot;http://localhost:5173&quot;.</source>
        <translation>&quot;http://localhost:5173&quot; のような、引用符で囲んだオリジンが必要です。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot; here. There are: %2.</source>
        <translation>ここに設定「%1」はありません。使えるもの: %2。</translation>
    </message>
    <message>
        <source>Expected settings in braces, such as %1.</source>
        <translation>%1 のような、波括弧で囲んだ設定が必要です。</translation>
    </message>
    <message>
        <source>It is too slow to answer</source>
        <translation>応答が遅すぎます</translation>
    </message>
    <message>
        <source>The shared cache %1 refuses access (%2), so Kiln builds without it. Check the user and the password, or the token.</source>
        <translation>共有キャッシュ %1 にアクセスを拒否されたため (%2)、使わずにビルドします。ユーザー名とパスワード、またはトークンを確認してください。</translation>
    </message>
    <message>
        <source>The shared cache %1 cannot be read, so Kiln builds without it.</source>
        <translation>共有キャッシュ %1 を読み込めないため、使わずにビルドします。</translation>
    </message>
    <message>
        <source>The shared cache %1 refuses uploads (%2). Give credentials that may write, or use it read-only.</source>
        <translation>共有キャッシュ %1 にアップロードを拒否されました (%2)。書き込み権限のある認証情報を指定するか、読み取り専用で使ってください。</translation>
    </message>
    <message>
        <source>The shared cache %1 cannot be written, so results stay on this machine.</source>
        <translation>共有キャッシュ %1 に書き込めないため、結果はこのマシンにだけ残ります。</translation>
    </message>
    <message>
        <source>The shared cache must be a folder, or a URL such as https://cache.example.com/kiln.</source>
        <translation>共有キャッシュには、フォルダーか https://cache.example.com/kiln のような URL を指定してください。</translation>
    </message>
    <message>
        <source>The shared cache %1 holds damaged or incomplete results, so Kiln builds those here. A build that may write to it replaces them.</source>
        <translation>共有キャッシュ %1 に破損した結果や不完全な結果があるため、それらはこのマシンでビルドします。書き込み権限のあるビルドで置き換えられます。</translation>
    </message>
    <message>
        <source>The shared cache %1 gives only %2 a second, so Kiln builds what is quicker to build.</source>
        <translation>共有キャッシュ %1 の速度が毎秒 %2 しかないため、ビルドしたほうが速いものはビルドします。</translation>
    </message>
    <message>
        <source>There is no such folder</source>
        <translation>そのフォルダーはありません</translation>
    </message>
    <message>
        <source>The shared cache %1 takes uploads too slowly, so the rest wait for a later build.</source>
        <translation>共有キャッシュ %1 へのアップロードが遅すぎるため、残りは後のビルドで送ります。</translation>
    </message>
    <message>
        <source>The build database was damaged, so Kiln set it aside and is building everything again. No source was affected.</source>
        <translation>ビルドデータベースが破損していたため、退避してすべてをビルドし直します。ソースに影響はありません。</translation>
    </message>
    <message>
        <source>A newer Kiln made this database (schema version %1; this Kiln reads up to %2). Update Kiln, or run &quot;kiln clean --cache&quot; to build from scratch.</source>
        <translation>このデータベースは新しい Kiln で作られています (スキーマバージョン %1。この Kiln が読めるのは %2 まで)。Kiln を更新するか、&quot;kiln clean --cache&quot; を実行して最初からビルドしてください。</translation>
    </message>
    <message>
        <source>Cannot use the build database: %1. Check that the disk has free space and that the folder is writable.</source>
        <translation>ビルドデータベースを使えません: %1。ディスクの空き容量と、フォルダーに書き込めることを確認してください。</translation>
    </message>
    <message>
        <source>Until Kiln starts again it polls, so it sees changes a little later.</source>
        <translation>Kiln を再起動するまではポーリングするため、変更の検出が少し遅れます。</translation>
    </message>
    <message>
        <source>The system lets no more programs watch files. Close some, or raise %1.</source>
        <translation>ファイルを監視できるプログラムの数がシステムの上限に達しました。いくつか終了するか、%1 を上げてください。</translation>
    </message>
    <message>
        <source>The system has no more watches to give. Raise %1.</source>
        <translation>監視数がシステムの上限に達しました。%1 を上げてください。</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n 項目</numerusform>
        </translation>
    </message>
    <message>
        <source>Its processor wrote no file.</source>
        <translation>プロセッサーがファイルを書き込みませんでした。</translation>
    </message>
    <message>
        <source>Preview tools</source>
        <translation>プレビューツール</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>First picture</source>
        <translation>1 枚目の画像</translation>
    </message>
    <message>
        <source>Second picture</source>
        <translation>2 枚目の画像</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>ワイプ</translation>
    </message>
    <message>
        <source>How much differences are amplified</source>
        <translation>差分の強調倍率</translation>
    </message>
    <message>
        <source>No difference at %1</source>
        <translation>%1 で差分なし</translation>
    </message>
    <message>
        <source>Off by up to %1 of 255, at %2</source>
        <translation>%2 で最大差 %1 / 255</translation>
    </message>
    <message>
        <source>This font cannot be read.</source>
        <translation>このフォントは読み込めません。</translation>
    </message>
    <message>
        <source>Sample text</source>
        <translation>サンプルテキスト</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>ページ %1</translation>
    </message>
    <message>
        <source>Mip %1</source>
        <translation>ミップ %1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>The channels to show</source>
        <translation>表示するチャンネル</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>アルファ</translation>
    </message>
    <message>
        <source>The mipmap to show</source>
        <translation>表示するミップマップ</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>市松模様</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>タイル表示</translation>
    </message>
    <message>
        <source>Rectangles</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>等倍</translation>
    </message>
    <message>
        <source>Type your own sample text</source>
        <translation>サンプルテキストを入力</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entities</source>
        <translation>
            <numerusform>%Ln エンティティ</numerusform>
        </translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>skinned mesh</source>
        <translation>スキンメッシュ</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(名前なし)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>三角形 %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Everything</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Tree and Properties</source>
        <translation>ツリーとプロパティ</translation>
    </message>
    <message>
        <source>Cut away</source>
        <translation>断面</translation>
    </message>
    <message>
        <source>Takes the top off, to see inside.</source>
        <translation>上部を切り取って内部を表示します。</translation>
    </message>
    <message>
        <source>Entities, each with a check box that shows it</source>
        <translation>エンティティ (チェックボックスで表示を切り替え)</translation>
    </message>
    <message>
        <source>The selected entity&apos;s properties</source>
        <translation>選択したエンティティのプロパティ</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to orbit, with Shift to pan. Scroll to zoom.</source>
        <translation>ドラッグか矢印キーで回転、Shift を押しながらで移動、スクロールでズームします。</translation>
    </message>
    <message>
        <source>This computer has no sound device.</source>
        <translation>このコンピューターにはサウンドデバイスがありません。</translation>
    </message>
    <message>
        <source>The sound device does not answer.</source>
        <translation>サウンドデバイスが応答しません。</translation>
    </message>
    <message>
        <source>Loop %1 – %2</source>
        <translation>ループ %1 – %2</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>The version to play</source>
        <translation>再生するバージョン</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Kiln plays no sound that is longer than %1 minutes.</source>
        <translation>%1 分を超えるサウンドは再生できません。</translation>
    </message>
    <message>
        <source>%1 kHz</source>
        <translation>%1 kHz</translation>
    </message>
    <message>
        <source>This is not valid SPIR-V.</source>
        <translation>正しい SPIR-V ではありません。</translation>
    </message>
    <message>
        <source>There is no preview for this kind of file.</source>
        <translation>この種類のファイルはプレビューできません。</translation>
    </message>
    <message>
        <source>… The rest is not shown.</source>
        <translation>… 以降は表示されません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The stage, language or file to show</source>
        <translation>表示するステージ、言語、ファイル</translation>
    </message>
    <message>
        <source>Wrap Lines</source>
        <translation>行を折り返す</translation>
    </message>
    <message>
        <source>%1 has no extension, so it cannot be tagged. Give it one.</source>
        <translation>%1 には拡張子がないため、タグを付けられません。拡張子を付けてください。</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is.</source>
        <translation>%1 はすでに存在するため、そのままにしました。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Inherited</source>
        <translation>継承</translation>
    </message>
    <message>
        <source>Overridden</source>
        <translation>オーバーライド</translation>
    </message>
    <message>
        <source>Own file</source>
        <translation>専用ファイル</translation>
    </message>
    <message>
        <source>lossless</source>
        <translation>ロスレス</translation>
    </message>
    <message>
        <source>PSNR %1 dB</source>
        <translation>PSNR %1 dB</translation>
    </message>
    <message>
        <source>Open in Its Editor</source>
        <translation>対応するエディターで開く</translation>
    </message>
    <message>
        <source>Mark Override as Up to Date</source>
        <translation>オーバーライドを最新としてマーク</translation>
    </message>
    <message>
        <source>Preview of %1</source>
        <translation>%1 のプレビュー</translation>
    </message>
    <message>
        <source>%1 changed after %2 was made from it.</source>
        <translation>%2 を作成した後に、元の %1 が変更されました。</translation>
    </message>
    <message>
        <source>%1 was saved after %2, and may have changed.</source>
        <translation>%1 は %2 より後に保存されており、変更されている可能性があります。</translation>
    </message>
    <message>
        <source>Source changed</source>
        <translation>ソース変更あり</translation>
    </message>
    <message>
        <source>Source is newer</source>
        <translation>ソースのほうが新しい</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 を開く</translation>
    </message>
    <message>
        <source>Remove Override for %1</source>
        <translation>%1 のオーバーライドを削除</translation>
    </message>
    <message>
        <source>Remove Override</source>
        <translation>オーバーライドを削除</translation>
    </message>
    <message>
        <source>This is the result of the last good build.</source>
        <translation>これは最後に成功したビルドの結果です。</translation>
    </message>
    <message>
        <source>No file serves this platform.</source>
        <translation>このプラットフォーム向けのファイルはありません。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Build to see the result.</source>
        <translation>ビルドすると結果が表示されます。</translation>
    </message>
    <message>
        <source>Made %1. Edit it to change only %2.</source>
        <translation>%1 を作成しました。これを編集すると %2 だけが変わります。</translation>
    </message>
    <message>
        <source>Moved %1 to the trash.</source>
        <translation>%1 をごみ箱に移動しました。</translation>
    </message>
    <message>
        <source>Marked %1 as up to date.</source>
        <translation>%1 を最新としてマークしました。</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>比較するものがまだありません</translation>
    </message>
    <message>
        <source>Select a resource to see what each platform makes of it.</source>
        <translation>リソースを選択すると、各プラットフォームでの結果が表示されます。</translation>
    </message>
    <message>
        <source>Cannot Create the Override</source>
        <translation>オーバーライドを作成できません</translation>
    </message>
    <message>
        <source>Cannot Remove the Override</source>
        <translation>オーバーライドを削除できません</translation>
    </message>
    <message>
        <source>Cannot Mark the Override</source>
        <translation>オーバーライドをマークできません</translation>
    </message>
    <message>
        <source>Version %1 has no package %2 (%3). It has: %4.</source>
        <translation>バージョン %1 にパッケージ %2 (%3) はありません。あるのは %4 です。</translation>
    </message>
    <message>
        <source>There is no such package. Name a .package file, a .target folder, or one of the project&apos;s packages.</source>
        <translation>そのパッケージはありません。.package ファイル、.target フォルダー、またはプロジェクトのパッケージを指定してください。</translation>
    </message>
    <message>
        <source>Files that would go into %1: %2</source>
        <translation>%1 に展開されるファイル: %2</translation>
    </message>
    <message>
        <source>Files extracted into %1: %2</source>
        <translation>%1 に展開したファイル: %2</translation>
    </message>
    <message>
        <source>No resource matches --only. Leave it out to list them all.</source>
        <translation>--only に一致するリソースがありません。すべて表示するには省略してください。</translation>
    </message>
    <message>
        <source>%1 (%2): %3, resources: %4</source>
        <translation>%1 (%2): %3、リソース: %4</translation>
    </message>
    <message>
        <source>Intact, by SHA-256.</source>
        <translation>SHA-256 で検証済みです。</translation>
    </message>
    <message>
        <source>It has no SHA-256 to check it by.</source>
        <translation>検証に使える SHA-256 がありません。</translation>
    </message>
    <message>
        <source>--%1 goes with --extract.</source>
        <translation>--%1 は --extract と一緒に使います。</translation>
    </message>
    <message>
        <source>List, check or extract a package: a file, a target folder, or a published one by name.</source>
        <translation>パッケージ (ファイル、ターゲットフォルダー、または名前で指定した公開済みのもの) を一覧表示、検証、展開します。</translation>
    </message>
    <message>
        <source>Write its files into this folder.</source>
        <translation>ファイルをこのフォルダーに書き出します。</translation>
    </message>
    <message>
        <source>Name the extracted files after their resources.</source>
        <translation>展開したファイルにリソースの名前を付けます。</translation>
    </message>
    <message>
        <source>Only resources that match, such as &apos;textures/*&apos;. Repeat it for more.</source>
        <translation>&apos;textures/*&apos; などに一致するリソースのみ。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>Replace files that are in the folder already.</source>
        <translation>フォルダーに既にあるファイルを置き換えます。</translation>
    </message>
    <message>
        <source>For a package&apos;s name: the platform. By default, generic.</source>
        <translation>パッケージ名を指定した場合のプラットフォーム。既定は generic です。</translation>
    </message>
    <message>
        <source>For a package&apos;s name: the version. By default, the latest.</source>
        <translation>パッケージ名を指定した場合のバージョン。既定は最新です。</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 には次のいずれかを指定します: %2。</translation>
    </message>
    <message>
        <source>--json takes standard output, so another format needs --output.</source>
        <translation>--json は標準出力を使うため、他の形式には --output が必要です。</translation>
    </message>
    <message>
        <source>--top takes a whole number, or 0 for all.</source>
        <translation>--top には整数を指定します。0 はすべてです。</translation>
    </message>
    <message>
        <source>There is no package &quot;%1&quot;.</source>
        <translation>パッケージ「%1」はありません。</translation>
    </message>
    <message>
        <source>The list of versions cannot be read, so no growth is shown.</source>
        <translation>バージョンの一覧を読み取れないため、増減は表示されません。</translation>
    </message>
    <message>
        <source>Run &quot;kiln build&quot; first.</source>
        <translation>先に &quot;kiln build&quot; を実行してください。</translation>
    </message>
    <message>
        <source>%1 (%2) is %3.</source>
        <translation>%1 (%2): %3。</translation>
    </message>
    <message>
        <source>The report could not be written to standard output.</source>
        <translation>レポートを標準出力に書き込めませんでした。</translation>
    </message>
    <message>
        <source>table, json, csv or html. By default, what --output ends in, or table.</source>
        <translation>table、json、csv、html のいずれか。既定は --output の拡張子、なければ table です。</translation>
    </message>
    <message>
        <source>Write the report to this file.</source>
        <translation>レポートをこのファイルに書き込みます。</translation>
    </message>
    <message>
        <source>Arrange the table by folder (the default), package or type.</source>
        <translation>表を folder (既定)、package、type のいずれかで分類します。</translation>
    </message>
    <message>
        <source>Rows in each of the table&apos;s lists: 10 by default, 0 for all.</source>
        <translation>表の各リストの行数。既定は 10、0 はすべてです。</translation>
    </message>
    <message>
        <source>Show growth since this version. By default, the latest.</source>
        <translation>このバージョンからの増減を表示します。既定は最新です。</translation>
    </message>
    <message>
        <source>The channel of that version.</source>
        <translation>そのバージョンのチャンネル。</translation>
    </message>
    <message>
        <source>--%1 takes a version&apos;s number, or &quot;latest&quot;.</source>
        <translation>--%1 にはバージョン番号か &quot;latest&quot; を指定します。</translation>
    </message>
    <message>
        <source>A folder is where a file belongs. Move it away.</source>
        <translation>ファイルを置く場所にフォルダーがあります。移動してください。</translation>
    </message>
    <message>
        <source>This file exists already. Choose an empty folder.</source>
        <translation>このファイルは既に存在します。空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Nothing was extracted.</source>
        <translation>何も展開されませんでした。</translation>
    </message>
    <message>
        <source>This is a link, which could lead out of the folder. Choose an empty folder.</source>
        <translation>これはリンクで、フォルダーの外を指している可能性があります。空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>A file is where a folder belongs. Move it away.</source>
        <translation>フォルダーを置く場所にファイルがあります。移動してください。</translation>
    </message>
    <message>
        <source>Name a folder to extract into.</source>
        <translation>展開先のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>This is not a whole package (%1). Name a .package file or a .target folder.</source>
        <translation>完全なパッケージではありません (%1)。.package ファイルか .target フォルダーを指定してください。</translation>
    </message>
    <message>
        <source>There is no such package.</source>
        <translation>そのパッケージはありません。</translation>
    </message>
    <message>
        <source>This is not a file or a folder that Kiln can read.</source>
        <translation>Kiln が読み取れるファイルやフォルダーではありません。</translation>
    </message>
    <message>
        <source>The file is empty. Copy or download the package again.</source>
        <translation>ファイルが空です。パッケージをもう一度コピーまたはダウンロードしてください。</translation>
    </message>
    <message>
        <source>The package cannot be read: %1.</source>
        <translation>パッケージを読み取れません: %1。</translation>
    </message>
    <message>
        <source>This file is compressed. Open the plain .package beside it, or decompress it first.</source>
        <translation>このファイルは圧縮されています。隣にある非圧縮の .package を開くか、先に解凍してください。</translation>
    </message>
    <message>
        <source>The package is damaged: its SHA-256 is not the one in its name. Get a fresh copy.</source>
        <translation>パッケージが破損しています: SHA-256 が名前と一致しません。新しいコピーを入手してください。</translation>
    </message>
    <message>
        <source>The package is damaged: %1 does not have the SHA-256 in package.index. Get a fresh copy.</source>
        <translation>パッケージが破損しています: %1 の SHA-256 が package.index と一致しません。新しいコピーを入手してください。</translation>
    </message>
    <message>
        <source>Nothing is published in the channel &quot;%1&quot;. Run &quot;kiln publish&quot;, or name another channel.</source>
        <translation>チャンネル「%1」には何も公開されていません。&quot;kiln publish&quot; を実行するか、別のチャンネルを指定してください。</translation>
    </message>
    <message>
        <source>Sources that are new, stale or failed: %L1. These are the sizes of the last build.</source>
        <translation>新規、要更新、失敗のソース: %L1。表示されているのは前回のビルドのサイズです。</translation>
    </message>
    <message>
        <source>Growth is since %1.</source>
        <translation>増減は %1 との比較です。</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation>分類</translation>
    </message>
    <message>
        <source>By folder</source>
        <translation>フォルダー別</translation>
    </message>
    <message>
        <source>By package</source>
        <translation>パッケージ別</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>種類別</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>増減</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>名前で絞り込む</translation>
    </message>
    <message>
        <source>Resources: %1</source>
        <translation>リソース: %1</translation>
    </message>
    <message>
        <source>%1 smaller</source>
        <translation>より小さい %1 件</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… 他 %1 件</translation>
    </message>
    <message>
        <source>%1 copies, %2 to save</source>
        <translation>コピー %1 個、%2 削減可能</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Grew</source>
        <translation>増加</translation>
    </message>
    <message>
        <source>Shrank</source>
        <translation>減少</translation>
    </message>
    <message>
        <source>No budget</source>
        <translation>バジェットなし</translation>
    </message>
    <message>
        <source>Nothing to list.</source>
        <translation>表示するものはありません。</translation>
    </message>
    <message>
        <source>Nothing in the project uses these. A game may still load them by name.</source>
        <translation>プロジェクト内では使われていません。ただし、ゲームが名前で読み込んでいる可能性があります。</translation>
    </message>
    <message>
        <source>What %1 weighs</source>
        <translation>%1 のサイズ</translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation>このページには JavaScript が必要です。</translation>
    </message>
    <message>
        <source>Largest on %1</source>
        <translation>%1 で最大のもの</translation>
    </message>
    <message>
        <source>Growth on %1</source>
        <translation>%1 での増減</translation>
    </message>
    <message>
        <source>Duplicates on %1</source>
        <translation>%1 での重複</translation>
    </message>
    <message>
        <source>Unused on %1, unless the game loads them by name</source>
        <translation>%1 で未使用 (ゲームが名前で読み込む場合を除く)</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>バジェット</translation>
    </message>
    <message>
        <source>… and %L1 more</source>
        <translation>… 他 %L1 件</translation>
    </message>
    <message>
        <source>%1 (%2, new)</source>
        <translation>%1 (%2、新規)</translation>
    </message>
    <message>
        <source>%1 (%2, removed)</source>
        <translation>%1 (%2、削除済み)</translation>
    </message>
    <message>
        <source>%1 (%2) cannot be compared with version %3.</source>
        <translation>%1 (%2) はバージョン %3 と比較できません。</translation>
    </message>
    <message>
        <source>%1 over its budget of %2</source>
        <translation>バジェット %2 を %1 超過</translation>
    </message>
    <message>
        <source>%1% of %2</source>
        <translation>%2 の %1%</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>Resources: %1, with %2 of data. The rest is the archive&apos;s own.
Double-click to look inside.</source>
        <translation>リソース: %1、データ %2。残りはアーカイブ自体の分です。
ダブルクリックで中身を表示します。</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>未選択</translation>
    </message>
    <message>
        <source>Select a resource to see it as a game would.</source>
        <translation>リソースを選択すると、ゲームから見た状態で表示されます。</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>プレビューなし</translation>
    </message>
    <message>
        <source>Si&amp;zes</source>
        <translation>サイズ(&amp;Z)</translation>
    </message>
    <message>
        <source>Shows what the packages weigh, and what has grown.</source>
        <translation>パッケージのサイズと、増えたものを表示します。</translation>
    </message>
    <message>
        <source>Open Pac&amp;kage…</source>
        <translation>パッケージを開く(&amp;K)…</translation>
    </message>
    <message>
        <source>Resources: %L1</source>
        <translation>リソース: %L1</translation>
    </message>
    <message>
        <source>one of %L1 copies</source>
        <translation>%L1 個のコピーの 1 つ</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>ファイルではありません</translation>
    </message>
    <message>
        <source>It needs more than the 4 GB that a WAV file can hold. Set &quot;format&quot; to &quot;flac&quot;.</source>
        <translation>WAV ファイルの上限である 4 GB を超えます。&quot;format&quot; を &quot;flac&quot; にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; inherits from &quot;%2&quot;, which is not defined.</source>
        <translation>「%1」は未定義の「%2」を継承しています。</translation>
    </message>
    <message>
        <source>These types inherit in a cycle: %1. Remove one of the bases.</source>
        <translation>次のタイプの継承が循環しています: %1。基底のどれかを外してください。</translation>
    </message>
    <message>
        <source>Inheritance goes more than %1 levels deep here.</source>
        <translation>ここで継承が %1 階層を超えています。</translation>
    </message>
    <message>
        <source>It is larger than %1. Extract it instead.</source>
        <translation>%1 を超えています。代わりに展開してください。</translation>
    </message>
    <message>
        <source>Kiln does not write among the packages. Choose another folder.</source>
        <translation>パッケージのある場所には書き込めません。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>There are no unused files.</source>
        <translation>未使用のファイルはありません。</translation>
    </message>
    <message numerus="yes">
        <source>The move renames %n sprite(s): %1. Use the new names in your game.</source>
        <translation>
            <numerusform>この移動で %n 個のスプライトの名前が変わります: %1。ゲームでは新しい名前を使ってください。</numerusform>
        </translation>
    </message>
    <message>
        <source>it has no package.manifest</source>
        <translation>package.manifest がありません</translation>
    </message>
    <message>
        <source>The setting &quot;strings&quot; has &quot;%1&quot;, which matches no string table. A path starts from the font&apos;s package or its folder; for another package, put its name and a colon in front.</source>
        <translation>設定 &quot;strings&quot; の「%1」に一致する文字列テーブルがありません。パスはフォントのパッケージかフォルダーから始まります。別のパッケージの場合は、その名前とコロンを先頭に付けてください。</translation>
    </message>
    <message>
        <source>%1 is not a Kiln project, but lies inside one. Use %2 instead.</source>
        <translation>%1 は Kiln プロジェクトではなく、プロジェクトの中にあります。代わりに %2 を使ってください。</translation>
    </message>
    <message>
        <source>Nothing was changed. Restore this file from a backup, or move it away to start again at version 1.</source>
        <translation>何も変更されていません。このファイルをバックアップから復元するか、移動してバージョン 1 からやり直してください。</translation>
    </message>
    <message>
        <source>In this version, %1 (%2) uses resources that are missing: %3. Include both packages.</source>
        <translation>このバージョンでは、%1 (%2) が使うリソースがありません: %3。両方のパッケージを含めてください。</translation>
    </message>
    <message>
        <source>This is another project&apos;s, and the sample needs its own. Name a new folder.</source>
        <translation>これは別のプロジェクトのファイルで、サンプルには専用のものが必要です。新しいフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Fail on any warning.</source>
        <translation>警告が 1 件でもあれば失敗にします。</translation>
    </message>
    <message>
        <source>Nothing was deployed.</source>
        <translation>何もデプロイされませんでした。</translation>
    </message>
    <message>
        <source>Version %1 is live already at %2</source>
        <translation>バージョン %1 はすでに %2 で配信中です</translation>
    </message>
    <message>
        <source>Would upload %1, and make version %2 live at %3</source>
        <translation>アップロード予定: %1。バージョン %2 を %3 で配信します</translation>
    </message>
    <message>
        <source>Uploaded %1. Version %2 is live at %3</source>
        <translation>%1 をアップロードしました。バージョン %2 を %3 で配信中です</translation>
    </message>
    <message>
        <source>Cancelled. &quot;kiln deploy&quot; goes on from here.</source>
        <translation>キャンセルしました。&quot;kiln deploy&quot; で続きから再開できます。</translation>
    </message>
    <message>
        <source>Upload what is new in a channel to its destination, the manifest last.</source>
        <translation>チャンネルの新しい内容をデプロイ先にアップロードします。マニフェストは最後に送ります。</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>何もエクスポートされませんでした。</translation>
    </message>
    <message>
        <source>The platform. By default, generic.</source>
        <translation>プラットフォーム。既定は generic です。</translation>
    </message>
    <message>
        <source>Build, then keep a folder of readable files equal to the result.</source>
        <translation>ビルドし、読みやすいファイルのフォルダーをその結果と一致させます。</translation>
    </message>
    <message>
        <source>The sample has its own platforms and profiles. Leave out --profile or --sample.</source>
        <translation>サンプルには専用のプラットフォームとプロファイルがあります。--profile か --sample を外してください。</translation>
    </message>
    <message>
        <source>Build for this engine or device: %1. Repeat it for several, the later winning.</source>
        <translation>このエンジンまたはデバイス向けにビルドします: %1。複数回指定でき、後のものが優先されます。</translation>
    </message>
    <message>
        <source>Give one of --platform, --remove and --up-to-date.</source>
        <translation>--platform、--remove、--up-to-date のいずれか 1 つを指定してください。</translation>
    </message>
    <message>
        <source>Give a platform its own copy of a file, or take that away.</source>
        <translation>プラットフォーム専用のファイルのコピーを作成、または削除します。</translation>
    </message>
    <message>
        <source>Copy the generic FILE for this platform.</source>
        <translation>汎用の FILE をこのプラットフォーム用にコピーします。</translation>
    </message>
    <message>
        <source>Move the override FILE to the trash.</source>
        <translation>オーバーライド FILE をごみ箱に移動します。</translation>
    </message>
    <message>
        <source>Record that the override FILE has caught up with the generic one.</source>
        <translation>オーバーライド FILE に汎用ファイルの変更が反映済みであることを記録します。</translation>
    </message>
    <message>
        <source>Save the channel, the folders, the destination, patches and compression in publish.json.</source>
        <translation>チャンネル、フォルダー、デプロイ先、パッチ、圧縮の設定を publish.json に保存します。</translation>
    </message>
    <message>
        <source>Serve this as the web folder, even if it is outside the project.</source>
        <translation>プロジェクトの外にあっても、これを Web フォルダーとして配信します。</translation>
    </message>
    <message>
        <source>This is not built, so the copies are not known. Run &quot;kiln build&quot; first.</source>
        <translation>ビルドされていないため、コピーの有無がわかりません。先に &quot;kiln build&quot; を実行してください。</translation>
    </message>
    <message>
        <source>Would stop shipping %1</source>
        <translation>同梱の停止予定: %1</translation>
    </message>
    <message>
        <source>Stopped shipping %1</source>
        <translation>%1 の同梱を停止しました</translation>
    </message>
    <message>
        <source>No image ships twice.</source>
        <translation>二重に同梱されている画像はありません。</translation>
    </message>
    <message>
        <source>--dry-run goes with --stop-copies.</source>
        <translation>--dry-run は --stop-copies と一緒に使います。</translation>
    </message>
    <message>
        <source>Show what the built packages weigh, their growth, duplicates, copies and unused resources.</source>
        <translation>ビルド済みパッケージのサイズ、増減、重複、コピー、未使用のリソースを表示します。</translation>
    </message>
    <message>
        <source>Stop shipping alone the images that an atlas, a model or a sheet holds too.</source>
        <translation>アトラス、モデル、シートにも含まれる画像の、単体での同梱を停止します。</translation>
    </message>
    <message>
        <source>live at %1</source>
        <translation>%1 で配信中</translation>
    </message>
    <message>
        <source>not deployed</source>
        <translation>未デプロイ</translation>
    </message>
    <message>
        <source>Keep this folder up to date, as kiln export does.</source>
        <translation>kiln export と同様に、このフォルダーを最新の状態に保ちます。</translation>
    </message>
    <message>
        <source>Name a folder to export to.</source>
        <translation>エクスポート先のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>A folder holds one platform&apos;s export. Give --platform once.</source>
        <translation>1 つのフォルダーにエクスポートできるプラットフォームは 1 つです。--platform は 1 回だけ指定してください。</translation>
    </message>
    <message>
        <source>An export to %1 would leave %2 written, %3 deleted, %4 unchanged.</source>
        <translation>%1 へのエクスポート予定: 書き込み %2 件、削除 %3 件、変更なし %4 件。</translation>
    </message>
    <message>
        <source>Exported to %1: %2 written, %3 deleted, %4 unchanged.</source>
        <translation>%1 にエクスポートしました: 書き込み %2 件、削除 %3 件、変更なし %4 件。</translation>
    </message>
    <message>
        <source>Look for changes by polling, as Kiln does by itself on a network drive.</source>
        <translation>ポーリングで変更を検出します。ネットワークドライブでは自動的にこの方法になります。</translation>
    </message>
    <message>
        <source>Then upload the channel to its destination.</source>
        <translation>続けて、チャンネルをデプロイ先にアップロードします。</translation>
    </message>
    <message>
        <source>In place of the channel&apos;s destination: a folder, a path on an rclone remote, or &quot;&quot; for none.</source>
        <translation>チャンネルのデプロイ先の代わりに使う場所: フォルダー、rclone のリモート上のパス、またはなしの場合は &quot;&quot;。</translation>
    </message>
    <message>
        <source>Players get it once &quot;kiln deploy&quot; has uploaded it to %1</source>
        <translation>&quot;kiln deploy&quot; で %1 にアップロードすると、プレイヤーに届きます</translation>
    </message>
    <message>
        <source>There is no encoding called &quot;%1&quot;. Name one such as &quot;UTF-8&quot; or &quot;windows-1252&quot;.</source>
        <translation>「%1」というエンコーディングはありません。&quot;UTF-8&quot; や &quot;windows-1252&quot; などを指定してください。</translation>
    </message>
    <message>
        <source>The file is said to be %1, but is saved as UTF-8. Name UTF-8 as its encoding.</source>
        <translation>%1 と指定されていますが、ファイルは UTF-8 で保存されています。エンコーディングに UTF-8 を指定してください。</translation>
    </message>
    <message>
        <source>The text here is not valid %1. Save the file as UTF-8.</source>
        <translation>ここのテキストは正しい %1 ではありません。ファイルを UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>Kiln needs a folder of its own here, and did not make this. Move it away.</source>
        <translation>ここには Kiln 専用のフォルダーが必要ですが、これは Kiln が作ったものではありません。別の場所へ移動してください。</translation>
    </message>
    <message>
        <source>This is a link, and Kiln does not write through one. Delete the link.</source>
        <translation>これはリンクです。Kiln はリンク経由では書き込みません。リンクを削除してください。</translation>
    </message>
    <message>
        <source>Cannot write in this folder: %1.</source>
        <translation>このフォルダーに書き込めません: %1。</translation>
    </message>
    <message>
        <source>The shared cache %1 keeps failing, so Kiln builds what it does not give.</source>
        <translation>共有キャッシュ %1 でエラーが続いているため、取得できないものはビルドします。</translation>
    </message>
    <message>
        <source>The shared cache %1 takes no file of %2 (%3), so large results stay on this machine. Let it take 10 MB.</source>
        <translation>共有キャッシュ %1 が %2 のファイルを受け付けないため (%3)、大きな結果はこのマシンにだけ残ります。10 MB まで受け付けるようにしてください。</translation>
    </message>
    <message>
        <source>%1. If it is bazel-remote, start it with --disable_http_ac_validation</source>
        <translation>%1。bazel-remote の場合は、--disable_http_ac_validation を付けて起動してください</translation>
    </message>
    <message>
        <source>Job %1 is pending. Slurm&apos;s reason: %2</source>
        <translation>ジョブ %1 は待機中です。Slurm が示す理由: %2</translation>
    </message>
    <message>
        <source>Slurm job %1 can never start (%2), so it was cancelled. Ask for less, or for another partition, with --slurm-option.</source>
        <translation>Slurm ジョブ %1 は開始できる見込みがないため (%2)、キャンセルしました。--slurm-option で要求を減らすか、別のパーティションを指定してください。</translation>
    </message>
    <message>
        <source>This file does not ship: it was %1, which does not read it. To ship it, rename it.</source>
        <translation>このファイルは同梱されません。%1が、そこからは読み込まれていません。同梱するには名前を変えてください。</translation>
    </message>
    <message>
        <source>This file does not ship, since it has no extension.</source>
        <translation>このファイルは拡張子がないため、同梱されません。</translation>
    </message>
    <message>
        <source>This file does not ship, since nothing builds its type. To ship such files as they are, add &quot;%1&quot;: {&quot;processor&quot;: &quot;copy&quot;} to pipeline.json.</source>
        <translation>このタイプのファイルはビルドされないため、同梱されません。そのまま同梱するには、pipeline.json に &quot;%1&quot;: {&quot;processor&quot;: &quot;copy&quot;} を追加してください。</translation>
    </message>
    <message>
        <source>To leave a file or a folder out, give it the setting {&quot;resource&quot;: {&quot;ignore&quot;: true}}.</source>
        <translation>ファイルやフォルダーを除外するには、{&quot;resource&quot;: {&quot;ignore&quot;: true}} を設定してください。</translation>
    </message>
    <message>
        <source>Files like this one: %1.</source>
        <translation>同様のファイル: %1。</translation>
    </message>
    <message>
        <source>packed into %1</source>
        <translation>%1 にパックされています</translation>
    </message>
    <message>
        <source>read by %1</source>
        <translation>%1 から読み込まれています</translation>
    </message>
    <message>
        <source>With --strict, any warning fails. Mend those above.</source>
        <translation>--strict では、警告が 1 件でもあると失敗になります。上記の警告を直してください。</translation>
    </message>
    <message>
        <source>the environment variable %1 changed</source>
        <translation>環境変数 %1 が変更されました</translation>
    </message>
    <message>
        <source>This is the same folder as %1, and each would erase the other&apos;s files. Link each target to a folder of its own.</source>
        <translation>これは %1 と同じフォルダーで、互いのファイルを消してしまいます。ターゲットごとに別のフォルダーへリンクしてください。</translation>
    </message>
    <message>
        <source>Kiln did not make this file, and needs its name. Move it away, or link the target to another folder.</source>
        <translation>このファイルは Kiln が作ったものではありませんが、この名前が必要です。別の場所へ移動するか、ターゲットを別のフォルダーへリンクしてください。</translation>
    </message>
    <message>
        <source>This is a link to a folder that holds %1 of the project &quot;%2&quot;, built for %3. Link it to a folder of its own, or delete package.manifest there.</source>
        <translation>このリンク先のフォルダーには、%3 向けにビルドされたプロジェクト「%2」の %1 があります。専用のフォルダーへリンクするか、そこの package.manifest を削除してください。</translation>
    </message>
    <message>
        <source>%1 did not write {depfile}, so Kiln cannot tell when its result is stale. Have it write that file, even if empty, or take {depfile} out of pipeline.json.</source>
        <translation>%1 が {depfile} を書き出さなかったため、結果がいつ要更新になるか判断できません。空でもよいのでそのファイルを書き出させるか、pipeline.json から {depfile} を外してください。</translation>
    </message>
    <message>
        <source>It is larger than the %1 that a .%2 file may be. Split it, or make it smaller.</source>
        <translation>.%2 ファイルの上限 %1 を超えています。分割するか、小さくしてください。</translation>
    </message>
    <message>
        <source>It needs &quot;%1&quot;, which %2, and so is never put into a package. If the file is meant to ship, copy it among the sources, and mend its name here.</source>
        <translation>「%1」が必要ですが、%2ため、パッケージには入りません。同梱するファイルであれば、ソースの中にコピーし、ここの名前を直してください。</translation>
    </message>
    <message>
        <source>This link %1, so it is left out. If that is meant to ship, put a copy here instead.</source>
        <translation>このリンクは%1ため、除外されます。同梱するものであれば、代わりにコピーをここに置いてください。</translation>
    </message>
    <message>
        <source>is hidden</source>
        <translation>隠し項目である</translation>
    </message>
    <message>
        <source>is a link to something hidden</source>
        <translation>隠し項目へのリンクである</translation>
    </message>
    <message>
        <source>lies outside the project and its linked packages</source>
        <translation>プロジェクトとリンクされたパッケージの外にある</translation>
    </message>
    <message>
        <source>leads to something hidden</source>
        <translation>隠し項目を指している</translation>
    </message>
    <message>
        <source>leads out of the project, to a file of another type</source>
        <translation>プロジェクト外にある別のタイプのファイルを指している</translation>
    </message>
    <message>
        <source>Kiln was updated</source>
        <translation>Kiln が更新されました</translation>
    </message>
    <message>
        <source>its settings say to ignore it</source>
        <translation>無視するよう設定されています</translation>
    </message>
    <message>
        <source>taken for a piece of %1</source>
        <translation>%1 の一部とみなされています</translation>
    </message>
    <message>
        <source>Several files claim the same resource: %1. Rename, ignore or delete all but one.</source>
        <translation>複数のファイルが同じリソースになります: %1。1 つを残して、名前を変えるか、無視するか、削除してください。</translation>
    </message>
    <message>
        <source>The depfile names &quot;%1&quot;, which does not exist, so Kiln cannot tell when the result is stale. Its paths count from the project&apos;s folder.</source>
        <translation>depfile にある「%1」が存在しないため、結果がいつ要更新になるか判断できません。パスはプロジェクトのフォルダーが起点です。</translation>
    </message>
    <message>
        <source>Another program has locked the build database. Close it, and try again.</source>
        <translation>別のプログラムがビルドデータベースをロックしています。そのプログラムを閉じて、もう一度試してください。</translation>
    </message>
    <message>
        <source>The build database is read-only. Check the permissions of it and its folder.</source>
        <translation>ビルドデータベースが読み取り専用です。データベースとそのフォルダーのアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>The setting &quot;layers&quot; names &quot;%1&quot;, but there is no such layer.</source>
        <translation>設定 &quot;layers&quot; に「%1」とありますが、そのようなレイヤーはありません。</translation>
    </message>
    <message>
        <source>its pixels are damaged</source>
        <translation>ピクセルが破損しています</translation>
    </message>
    <message>
        <source>it is damaged, or ends early</source>
        <translation>破損しているか、途中で終わっています</translation>
    </message>
    <message>
        <source>it has a kind of layer, cel or blend mode that this Kiln does not know</source>
        <translation>この Kiln が対応していない種類のレイヤー、セル、描画モードを含んでいます</translation>
    </message>
    <message>
        <source>a cel or a tileset has more than %1×%1 pixels</source>
        <translation>セルかタイルセットが %1×%1 ピクセルを超えています</translation>
    </message>
    <message>
        <source>it does not begin as Aseprite&apos;s files do</source>
        <translation>先頭が Aseprite のファイルの形式ではありません</translation>
    </message>
    <message>
        <source>its canvas is larger than the limit of %1×%1 pixels</source>
        <translation>キャンバスが上限の %1×%1 ピクセルを超えています</translation>
    </message>
    <message>
        <source>it has more than %1 layers, or groups more than %2 deep</source>
        <translation>レイヤーが %1 枚を超えているか、グループの入れ子が %2 階層を超えています</translation>
    </message>
    <message>
        <source>the tiles of its layer &quot;%1&quot; are not in the file</source>
        <translation>レイヤー「%1」のタイルがファイル内にありません</translation>
    </message>
    <message>
        <source>its frames and layers have more than %1 million pixels in all</source>
        <translation>フレームとレイヤーの合計が %1 メガピクセルを超えています</translation>
    </message>
    <message>
        <source>Kiln cannot read the names in it, as it is damaged, or unpacks to more than %1 GiB.</source>
        <translation>破損しているか、展開すると %1 GiB を超えるため、中の名前を読み取れません。</translation>
    </message>
    <message>
        <source>Blender cannot hold a path that long, or one with a line break.</source>
        <translation>Blender では、これほど長いパスや改行を含むパスは扱えません。</translation>
    </message>
    <message>
        <source>The skin &quot;%1&quot; has more bones than glTF allows. Split it.</source>
        <translation>スキン「%1」のボーン数が glTF の上限を超えています。分割してください。</translation>
    </message>
    <message>
        <source>The skin &quot;%1&quot; uses dual quaternions, which glTF cannot hold, so its joints will bend a little differently. Skin it linearly.</source>
        <translation>スキン「%1」は glTF で扱えないデュアルクォータニオンを使っているため、関節の曲がり方が少し変わります。リニアスキニングにしてください。</translation>
    </message>
    <message>
        <source>All its meshes are hidden. Show them, and export it again.</source>
        <translation>すべてのメッシュが非表示です。表示してから書き出し直してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a curved surface, and is left out. Convert it to polygons.</source>
        <translation>「%1」は曲面のため、除外されます。ポリゴンに変換してください。</translation>
    </message>
    <message>
        <source>Takes hide or show the skinned mesh &quot;%1&quot;, which glTF cannot. Switch it in the game.</source>
        <translation>テイクがスキンメッシュ「%1」の表示を切り替えていますが、glTF では表現できません。ゲーム側で切り替えてください。</translation>
    </message>
    <message>
        <source>Its objects are nested more than %1 deep. Flatten them.</source>
        <translation>オブジェクトの入れ子が %1 階層を超えています。階層を浅くしてください。</translation>
    </message>
    <message>
        <source>An FBX file cannot name a file that has a line break in its name.</source>
        <translation>FBX ファイルからは、名前に改行を含むファイルを参照できません。</translation>
    </message>
    <message>
        <source>This is FBX %1, and Kiln reads FBX 7. Export it again as FBX 2011 or later.</source>
        <translation>これは FBX %1 ですが、Kiln が読めるのは FBX 7 です。FBX 2011 以降で書き出し直してください。</translation>
    </message>
    <message>
        <source>This is not an FBX file. Copy or export it again.</source>
        <translation>FBX ファイルではありません。コピーし直すか、書き出し直してください。</translation>
    </message>
    <message>
        <source>Its meshes and animations come to more than %1 million numbers. Split it, or shorten its takes.</source>
        <translation>メッシュとアニメーションの数値が合計 %1,000,000 個を超えています。分割するか、テイクを短くしてください。</translation>
    </message>
    <message>
        <source>The file is damaged. Copy or export it again.</source>
        <translation>ファイルが破損しています。コピーし直すか、書き出し直してください。</translation>
    </message>
    <message>
        <source>The glyph for %1 is only an SVG picture, which Kiln does not draw. Use the font&apos;s COLR edition, or leave the character out.</source>
        <translation>%1 のグリフは SVG 画像のみで、Kiln では描画できません。フォントの COLR 版を使うか、この文字を除外してください。</translation>
    </message>
    <message>
        <source>Its colour profile is damaged, or is for CMYK, so its colours may be off. Convert it to sRGB, and save it again.</source>
        <translation>カラープロファイルが破損しているか CMYK 用のため、色がずれる可能性があります。sRGB に変換して保存し直してください。</translation>
    </message>
    <message>
        <source>A WebP&apos;s sides are at most %1 pixels. Set &quot;maxSize&quot;, or another format.</source>
        <translation>WebP の辺は %1 ピクセルまでです。&quot;maxSize&quot; を設定するか、別の形式にしてください。</translation>
    </message>
    <message>
        <source>The WebP library is not the one that Kiln was built for. Install Kiln again.</source>
        <translation>WebP ライブラリが、Kiln のビルド時のものと異なります。Kiln をインストールし直してください。</translation>
    </message>
    <message>
        <source>The image is too large for the WebP encoder. Set &quot;maxSize&quot;, or another format.</source>
        <translation>画像が WebP エンコーダーには大きすぎます。&quot;maxSize&quot; を設定するか、別の形式にしてください。</translation>
    </message>
    <message>
        <source>The JPEG cannot be written: %1.</source>
        <translation>JPEG を書き出せません: %1。</translation>
    </message>
    <message>
        <source>the files that it links to come to more than 500 MB</source>
        <translation>リンク先のファイルが合計 500 MB を超えています</translation>
    </message>
    <message>
        <source>it links to &quot;%1&quot;, which is not a path from its own folder</source>
        <translation>リンク先の「%1」が、自身のフォルダーからの相対パスではありません</translation>
    </message>
    <message>
        <source>it links to &quot;%1&quot; instead of embedding it</source>
        <translation>「%1」を埋め込まずにリンクしています</translation>
    </message>
    <message>
        <source>its links lead more than %1 files deep, or in a circle</source>
        <translation>リンクが %1 階層を超えているか、循環しています</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, which it links to, is missing or cannot be read</source>
        <translation>リンク先の「%1」が見つからないか、読み込めません</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, which it links to, is damaged or is no image</source>
        <translation>リンク先の「%1」が破損しているか、画像ではありません</translation>
    </message>
    <message>
        <source>The font &quot;%1&quot; is not in this package, so its text is drawn in %2. Add the font&apos;s file, or convert the text to paths.</source>
        <translation>フォント「%1」がこのパッケージにないため、テキストは %2 で描画されます。フォントファイルを追加するか、テキストをパスに変換してください。</translation>
    </message>
    <message>
        <source>no font in its package has the letters &quot;%1&quot;; add one, or convert the text to paths</source>
        <translation>パッケージ内に文字「%1」を持つフォントがありません。フォントを追加するか、テキストをパスに変換してください</translation>
    </message>
    <message>
        <source>its samples are signed integers, or floats of other than 16 or 32 bits</source>
        <translation>サンプルが符号付き整数か、16 ビットでも 32 ビットでもない浮動小数点数です</translation>
    </message>
    <message>
        <source>Mend that, or export a PNG beside it.</source>
        <translation>これを直すか、隣に PNG を書き出してください。</translation>
    </message>
    <message>
        <source>Kiln does not follow a style to another file. If the picture looks wrong, copy what it needs into this one.</source>
        <translation>Kiln は別ファイルへのスタイルの参照をたどりません。見た目がおかしい場合は、必要なものをこのファイルにコピーしてください。</translation>
    </message>
    <message>
        <source>it has bytes that are not valid in its encoding</source>
        <translation>エンコーディング上、不正なバイトを含んでいます</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; is not what glTF allows, or is nested too deeply. Export the model again.</source>
        <translation>「%1」が glTF の仕様に合わないか、入れ子が深すぎます。モデルを書き出し直してください。</translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation>読み込みに必要なメモリが足りません。</translation>
    </message>
    <message>
        <source>This face names a vertex that is missing or damaged. Export the model again.</source>
        <translation>この面が指す頂点がないか、破損しています。モデルを書き出し直してください。</translation>
    </message>
    <message>
        <source>This line is longer than %1 bytes. Export the model with triangles.</source>
        <translation>この行は %1 バイトを超えています。モデルを三角形化して書き出してください。</translation>
    </message>
    <message>
        <source>The numbers here are damaged. Mend them, or export the model again.</source>
        <translation>ここの数値が破損しています。直すか、モデルを書き出し直してください。</translation>
    </message>
    <message>
        <source>Curved surfaces are left out. Convert them to polygons before exporting.</source>
        <translation>曲面は除外されます。書き出す前にポリゴンに変換してください。</translation>
    </message>
    <message>
        <source>It is a chain of more than %1 streams. Export it again as one.</source>
        <translation>%1 個を超えるストリームが連結されています。1 つのストリームとして書き出し直してください。</translation>
    </message>
    <message>
        <source>Its loop is left out, as the tag %1 is &quot;%2&quot;. Give a number of frames, or a time such as 1:02.5.</source>
        <translation>タグ %1 が「%2」のため、ループは除外されます。フレーム数か、1:02.5 のような時間を指定してください。</translation>
    </message>
    <message>
        <source>It is a chain of streams for different sets of speakers. Export it again as one.</source>
        <translation>スピーカー構成の異なるストリームが連結されています。1 つのストリームとして書き出し直してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already in row %2 of &quot;%3&quot;. Remove one, or give each a context.</source>
        <translation>「%1」は「%3」の %2 行目にもあります。片方を削除するか、それぞれにコンテキストを付けてください。</translation>
    </message>
    <message>
        <source>This is a workbook, not text. Save it as .xlsx, .ods or &quot;CSV UTF-8&quot;.</source>
        <translation>これはテキストではなくブックです。.xlsx、.ods、または &quot;CSV UTF-8&quot; で保存してください。</translation>
    </message>
    <message>
        <source>The file is empty. Export it again, or remove it.</source>
        <translation>ファイルが空です。書き出し直すか、削除してください。</translation>
    </message>
    <message>
        <source>The text here is not valid UTF-8. Save the file as UTF-8, or set &quot;encoding&quot; to its code page, such as &quot;windows-1252&quot;.</source>
        <translation>ここのテキストは正しい UTF-8 ではありません。ファイルを UTF-8 で保存するか、&quot;encoding&quot; に &quot;windows-1252&quot; のようなコードページを設定してください。</translation>
    </message>
    <message>
        <source>The plural rule &quot;%1&quot; cannot be read. It should be like &quot;(n != 1)&quot;.</source>
        <translation>複数形の規則「%1」を読み取れません。&quot;(n != 1)&quot; のように書いてください。</translation>
    </message>
    <message>
        <source>The plural rule divides by zero when n is %1. Mend it.</source>
        <translation>n が %1 のとき、複数形の規則でゼロ除算が起きます。直してください。</translation>
    </message>
    <message>
        <source>The plural rule gives form %1 when n is %2, but nplurals allows only 0 to %3. Mend one of them.</source>
        <translation>n が %2 のとき複数形の規則の結果は %1 ですが、nplurals で使えるのは 0 ～ %3 だけです。どちらかを直してください。</translation>
    </message>
    <message>
        <source>The escapes in this text are not valid UTF-8. Type the letters themselves.</source>
        <translation>このテキストのエスケープは正しい UTF-8 ではありません。文字を直接入力してください。</translation>
    </message>
    <message>
        <source>The header needs a line like &quot;Plural-Forms: nplurals=2; plural=(n != 1);\n&quot;.</source>
        <translation>ヘッダーに &quot;Plural-Forms: nplurals=2; plural=(n != 1);\n&quot; のような行が必要です。</translation>
    </message>
    <message>
        <source>No row names the languages. Begin with one such as &quot;key,en,fr&quot;, or remove the setting &quot;content&quot;.</source>
        <translation>言語を示す行がありません。&quot;key,en,fr&quot; のような行で始めるか、設定 &quot;content&quot; を削除してください。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is left out, as it names no language. Use a code such as &quot;pt-BR&quot;, or begin its name with &quot;_&quot;. To ship the sheet whole, set &quot;content&quot; to &quot;data&quot;.</source>
        <translation>列「%1」は言語名ではないため、除外されます。&quot;pt-BR&quot; のようなコードを使うか、名前を &quot;_&quot; で始めてください。シート全体を同梱するには、&quot;content&quot; を &quot;data&quot; にしてください。</translation>
    </message>
    <message>
        <source>It has no sheet with anything to ship. Fill one in, or remove the file.</source>
        <translation>同梱する内容のあるシートがありません。内容を入力するか、ファイルを削除してください。</translation>
    </message>
    <message>
        <source>The texts of &quot;%1&quot; do not all begin and end alike: only some have \n there. Make them agree.</source>
        <translation>「%1」のテキストの先頭と末尾がそろっていません。一部にだけ \n があります。そろえてください。</translation>
    </message>
    <message>
        <source>The %1 translation of &quot;%2&quot; is not a valid C format. Mend its placeholders, and write a plain percent sign twice.</source>
        <translation>「%2」の %1 の翻訳は、正しい C の書式ではありません。プレースホルダーを直し、パーセント記号そのものは 2 つ重ねて書いてください。</translation>
    </message>
    <message>
        <source>This is not JSON: %1. Save it again from its editor.</source>
        <translation>JSON ではありません: %1。作成したエディターで保存し直してください。</translation>
    </message>
    <message>
        <source>It is nested more than %1 deep.</source>
        <translation>入れ子が %1 階層を超えています。</translation>
    </message>
    <message>
        <source>A map&apos;s layers may have %1 million tiles in all. Split it.</source>
        <translation>マップのレイヤーに置けるタイルは合計 %1,000,000 個までです。分割してください。</translation>
    </message>
    <message>
        <source>The tiles of the layer &quot;%1&quot; are damaged. Save the map again from Tiled.</source>
        <translation>レイヤー「%1」のタイルが破損しています。Tiled でマップを保存し直してください。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has %2 tiles where its size needs %3. Save the map again from Tiled.</source>
        <translation>レイヤー「%1」のタイルは %2 個ですが、このサイズでは %3 個必要です。Tiled でマップを保存し直してください。</translation>
    </message>
    <message>
        <source>The class &quot;%1&quot; holds itself, or more than %2 members. Mend it in Tiled&apos;s Custom Types Editor.</source>
        <translation>クラス「%1」が自身を含んでいるか、メンバーが %2 個を超えています。Tiled のカスタムタイプエディターで直してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;.</source>
        <translation>「%1」には「%2」ではなく数値が必要です。</translation>
    </message>
    <message>
        <source>it lacks %1</source>
        <translation>%1 がありません</translation>
    </message>
    <message>
        <source>It unpacks to more than the %1 that a workbook may. Split it.</source>
        <translation>展開するとブックの上限 %1 を超えます。分割してください。</translation>
    </message>
    <message>
        <source>%1 declares entities</source>
        <translation>%1 がエンティティを宣言しています</translation>
    </message>
    <message>
        <source>It has more than %1 sheets. Split it.</source>
        <translation>シートが %1 枚を超えています。分割してください。</translation>
    </message>
    <message>
        <source>a cell lies outside its sheet</source>
        <translation>シートの範囲外にセルがあります</translation>
    </message>
    <message>
        <source>With this cell, the sheets span more than %1 cells. Clear it if it is a stray, or split the workbook.</source>
        <translation>このセルを含めると、シートの範囲が %1 セルを超えます。不要なセルならクリアし、そうでなければブックを分割してください。</translation>
    </message>
    <message>
        <source>The workbook has more than %1 characters. Split it.</source>
        <translation>ブックの文字数が %1 を超えています。分割してください。</translation>
    </message>
    <message>
        <source>This cell shows the error %1, and ships so. Mend its formula.</source>
        <translation>このセルはエラー %1 を表示しており、そのまま同梱されます。数式を直してください。</translation>
    </message>
    <message>
        <source>This formula was saved without its result. Open the workbook in a spreadsheet program, and save it again.</source>
        <translation>この数式は計算結果なしで保存されています。表計算ソフトでブックを開き、保存し直してください。</translation>
    </message>
    <message>
        <source>The workbook is damaged or has a password (%1). Save it again, without one.</source>
        <translation>ブックが破損しているか、パスワードが設定されています (%1)。パスワードなしで保存し直してください。</translation>
    </message>
    <message>
        <source>It has a password, or is in Excel&apos;s old format. Save it as .xlsx, without a password.</source>
        <translation>パスワードが設定されているか、Excel の古い形式です。パスワードなしの .xlsx で保存してください。</translation>
    </message>
    <message>
        <source>It is not a workbook, or it was cut short. Save it again as .xlsx or .ods.</source>
        <translation>ブックではないか、途中で切れています。.xlsx か .ods で保存し直してください。</translation>
    </message>
    <message>
        <source>In the sheet &quot;%1&quot;: %2</source>
        <translation>シート「%1」: %2</translation>
    </message>
    <message>
        <source>a cell&apos;s text is missing</source>
        <translation>セルのテキストがありません</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Trim clear edges</source>
        <translation>透明な縁をトリミング</translation>
    </message>
    <message>
        <source>Repeat edges</source>
        <translation>縁を繰り返す</translation>
    </message>
    <message>
        <source>Pivots</source>
        <translation>ピボット</translation>
    </message>
    <message>
        <source>Nine-slice borders</source>
        <translation>9 スライスの境界</translation>
    </message>
    <message>
        <source>Aseprite layers</source>
        <translation>Aseprite のレイヤー</translation>
    </message>
    <message>
        <source>Slices as sprites</source>
        <translation>スライスをスプライト化</translation>
    </message>
    <message>
        <source>Resizes every sprite, as by 0.5 for a small screen.</source>
        <translation>すべてのスプライトを拡大縮小します (例: 小さい画面向けに 0.5)。</translation>
    </message>
    <message>
        <source>Sprites&apos; origins in fractions of their size, such as {&quot;hero/*&quot;: &quot;0.5 1&quot;}.</source>
        <translation>サイズに対する比率で表したスプライトの原点 (例: {&quot;hero/*&quot;: &quot;0.5 1&quot;})。</translation>
    </message>
    <message>
        <source>Nine-slice borders in pixels, such as {&quot;panel&quot;: 8}, or &quot;8 4 8 4&quot; for the left, top, right and bottom.</source>
        <translation>9 スライスの境界 (ピクセル)。{&quot;panel&quot;: 8} のように、または左、上、右、下の順に &quot;8 4 8 4&quot; と指定します。</translation>
    </message>
    <message>
        <source>The Aseprite layers to draw, by name or wildcard; ! leaves out. By default the visible ones.</source>
        <translation>描画する Aseprite のレイヤー (名前かワイルドカード。! で除外)。既定は表示中のレイヤーです。</translation>
    </message>
    <message>
        <source>Also cuts each Aseprite slice out as a sprite of its own.</source>
        <translation>Aseprite の各スライスも、個別のスプライトとして切り出します。</translation>
    </message>
    <message>
        <source>Packs sprites or an Aseprite file into texture pages, with a sheet that Phaser and PixiJS read.</source>
        <translation>スプライトや Aseprite ファイルをテクスチャのページにパックし、Phaser と PixiJS で読めるシートを付けます。</translation>
    </message>
    <message>
        <source>This Aseprite file cannot be read: %1. Save it again, or export a PNG beside it.</source>
        <translation>この Aseprite ファイルは読み込めません: %1。保存し直すか、隣に PNG を書き出してください。</translation>
    </message>
    <message>
        <source>An atlas may hold at most %1 sprites, of %2 million pixels in all. Split it.</source>
        <translation>アトラスに入れられるスプライトは %1 個、合計 %2 メガピクセルまでです。分割してください。</translation>
    </message>
    <message>
        <source>Two sprites would be called &quot;%1&quot;. Rename one.</source>
        <translation>2 つのスプライトが同じ名前「%1」になります。片方の名前を変えてください。</translation>
    </message>
    <message>
        <source>The &quot;borders&quot; of the sprite &quot;%1&quot; are wider than it is.</source>
        <translation>スプライト「%1」の &quot;borders&quot; が、スプライト自体より大きくなっています。</translation>
    </message>
    <message>
        <source>Two tags are called &quot;%1&quot;, and only the first is kept. Rename one.</source>
        <translation>「%1」というタグが 2 つあり、最初のものだけが残ります。片方の名前を変えてください。</translation>
    </message>
    <message>
        <source>With their repeats, an atlas&apos;s tags may play %1 frames in all. Lower the repeats of &quot;%2&quot;.</source>
        <translation>アトラスのタグで再生できるのは、繰り返しを含めて合計 %1 フレームまでです。「%2」の繰り返しを減らしてください。</translation>
    </message>
    <message>
        <source>In the setting &quot;pivots&quot;, &quot;%1&quot; must be two fractions of the sprite&apos;s size from its top left, such as &quot;0.5 1&quot;, not &quot;%2&quot;.</source>
        <translation>設定 &quot;pivots&quot; の「%1」には、「%2」ではなく、&quot;0.5 1&quot; のようにスプライトの左上を基準としたサイズの比率が 2 つ必要です。</translation>
    </message>
    <message>
        <source>In the setting &quot;borders&quot;, &quot;%1&quot; must be one number of pixels, or four for the left, top, right and bottom, such as &quot;8 4 8 4&quot;, not &quot;%2&quot;.</source>
        <translation>設定 &quot;borders&quot; の「%1」には、「%2」ではなく、ピクセル数が 1 つ、または &quot;8 4 8 4&quot; のように左、上、右、下の 4 つ必要です。</translation>
    </message>
    <message>
        <source>In the setting &quot;%1&quot;, &quot;%2&quot; matches no sprite. Sprites&apos; names have no extension, and an Aseprite file&apos;s end in the frame&apos;s number.</source>
        <translation>設定 &quot;%1&quot; の「%2」に一致するスプライトがありません。スプライト名に拡張子は付かず、Aseprite ファイルでは末尾にフレーム番号が付きます。</translation>
    </message>
    <message>
        <source>Ships the file as it is. A ready-made font or sprite sheet takes its pages along.</source>
        <translation>ファイルをそのまま同梱します。作成済みのフォントやスプライトシートは、ページも一緒に同梱されます。</translation>
    </message>
    <message>
        <source>It names &quot;%1&quot;, which is not there. Put that file beside this one, or mend the name.</source>
        <translation>参照している「%1」がありません。そのファイルを隣に置くか、名前を直してください。</translation>
    </message>
    <message>
        <source>It names more than %1 pages. Pack it into fewer, or split it.</source>
        <translation>参照しているページが %1 枚を超えています。より少ないページにパックするか、分割してください。</translation>
    </message>
    <message>
        <source>The font has none of the characters wanted. Set &quot;ranges&quot; or &quot;strings&quot; to those that it has: %1.</source>
        <translation>必要な文字がフォントに 1 つもありません。&quot;ranges&quot; か &quot;strings&quot; を、フォントにある文字に設定してください: %1。</translation>
    </message>
    <message>
        <source>The font has no weight of %1, and is drawn at %2. Change &quot;weight&quot;.</source>
        <translation>フォントにウェイト %1 がないため、%2 で描画されます。&quot;weight&quot; を変更してください。</translation>
    </message>
    <message>
        <source>The font has only one weight. Remove &quot;weight&quot;, or use a variable font.</source>
        <translation>フォントのウェイトは 1 つだけです。&quot;weight&quot; を削除するか、バリアブルフォントを使ってください。</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>描画方式</translation>
    </message>
    <message>
        <source>Sharpest at its own size.</source>
        <translation>等倍で最も鮮明です。</translation>
    </message>
    <message>
        <source>Scales to any size, with a shader for distance fields.</source>
        <translation>距離フィールド用のシェーダーで、任意のサイズに拡大縮小できます。</translation>
    </message>
    <message>
        <source>Field reach</source>
        <translation>フィールドの範囲</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>Metrics file</source>
        <translation>メトリクスファイル</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Letters from</source>
        <translation>文字の取得元</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>カーニング</translation>
    </message>
    <message>
        <source>For a variable font: 400 is regular, and the default; 700 is bold.</source>
        <translation>バリアブルフォント用。400 が標準 (既定)、700 が太字です。</translation>
    </message>
    <message>
        <source>The form of the BMFont file. Phaser and PixiJS need XML.</source>
        <translation>BMFont ファイルの形式。Phaser と PixiJS には XML が必要です。</translation>
    </message>
    <message>
        <source>String tables whose characters are drawn too, such as &quot;text/*.csv&quot;; by default, unless &quot;ranges&quot; is set, all in the project.</source>
        <translation>使われている文字を追加で描画する文字列テーブル (例: &quot;text/*.csv&quot;)。&quot;ranges&quot; が未設定の場合、既定はプロジェクト内のすべてです。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Remove hidden faces</source>
        <translation>隠れた面を除去</translation>
    </message>
    <message>
        <source>Invisible textures</source>
        <translation>不可視のテクスチャ</translation>
    </message>
    <message>
        <source>Merge groups</source>
        <translation>グループを統合</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>It holds its own images, and loads as one file.</source>
        <translation>画像を内包し、1 つのファイルとして読み込めます。</translation>
    </message>
    <message>
        <source>It names textures that ship once, and that others share.</source>
        <translation>1 回だけ同梱され、ほかと共有されるテクスチャを参照します。</translation>
    </message>
    <message>
        <source>Whether the level names texture resources, or holds its images so that any glTF loader draws it.</source>
        <translation>レベルがテクスチャリソースを参照するか、どの glTF ローダーでも描画できるよう画像を内包するか。</translation>
    </message>
    <message>
        <source>It links to &quot;%1&quot;, which is not in the project. Add that file, and in Blender choose File &gt; External Data &gt; Make Paths Relative.</source>
        <translation>リンク先の「%1」がプロジェクトにありません。そのファイルを追加し、Blender で File &gt; External Data &gt; Make Paths Relative を選んでください。</translation>
    </message>
    <message>
        <source>It has no collection called &quot;%1&quot;. Mend the setting &quot;collection&quot;. It has: %2.</source>
        <translation>「%1」というコレクションはありません。設定 &quot;collection&quot; を直してください。使えるもの: %2。</translation>
    </message>
    <message>
        <source>The modifiers of &quot;%1&quot; give its shape keys different numbers of vertices, so they are left out. Apply them, or turn their merging off.</source>
        <translation>「%1」のモディファイアーは、シェイプキーごとに頂点数が変わるため、除外されます。適用するか、マージをオフにしてください。</translation>
    </message>
    <message>
        <source>it said nothing</source>
        <translation>出力なし</translation>
    </message>
    <message>
        <source>Blender could not export it (%1). Check that this Blender opens the file, and exports it as glTF.</source>
        <translation>Blender で書き出せませんでした (%1)。この Blender でファイルを開き、glTF で書き出せるか確認してください。</translation>
    </message>
    <message>
        <source>It needs Blender, which was not found. Put blender on the PATH, or name it in KILN_BLENDER or in Kiln&apos;s preferences. Or export a .glb of the same name beside it.</source>
        <translation>Blender が必要ですが、見つかりません。blender を PATH に追加するか、KILN_BLENDER または Kiln の環境設定で指定してください。隣に同名の .glb を書き出す方法もあります。</translation>
    </message>
    <message>
        <source>No clip is called &quot;%1&quot;. Mend the setting &quot;animations&quot;. The clips are: %2.</source>
        <translation>「%1」というクリップはありません。設定 &quot;animations&quot; を直してください。クリップ: %2。</translation>
    </message>
    <message>
        <source>Optimise meshes</source>
        <translation>メッシュを最適化</translation>
    </message>
    <message>
        <source>Levels of detail</source>
        <translation>LOD</translation>
    </message>
    <message>
        <source>Add tangents</source>
        <translation>接線を追加</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>圧縮</translation>
    </message>
    <message>
        <source>Every glTF loader reads it.</source>
        <translation>どの glTF ローダーでも読めます。</translation>
    </message>
    <message>
        <source>Much smaller, for a loader that has the meshopt decoder.</source>
        <translation>大幅に小さくなります。meshopt デコーダーを持つローダー向けです。</translation>
    </message>
    <message>
        <source>Clips to keep</source>
        <translation>残すクリップ</translation>
    </message>
    <message>
        <source>Shaders</source>
        <translation>シェーダー</translation>
    </message>
    <message>
        <source>With meshopt, meshes and animations are quantised and compressed. The game&apos;s loader needs a decoder for EXT_meshopt_compression.</source>
        <translation>meshopt では、メッシュとアニメーションを量子化して圧縮します。ゲームのローダーに EXT_meshopt_compression のデコーダーが必要です。</translation>
    </message>
    <message>
        <source>The names of the clips to keep, with * and ?. One that begins with ! leaves clips out.</source>
        <translation>残すクリップの名前。* と ? を使えます。! で始めると除外します。</translation>
    </message>
    <message>
        <source>The one collection to take from a .blend file, and not all that its scene shows.</source>
        <translation>.blend ファイルから、シーンに表示されるすべての代わりに取り込む 1 つのコレクション。</translation>
    </message>
    <message>
        <source>Turns a glTF, FBX, OBJ, DAE or Blender model into an optimised GLB, with its textures and shaders.</source>
        <translation>glTF、FBX、OBJ、DAE、Blender のモデルを、テクスチャやシェーダーとともに最適化された GLB に変換します。</translation>
    </message>
    <message>
        <source>Kiln does not read models of this type. Export it as glTF, FBX, OBJ or DAE.</source>
        <translation>Kiln はこのタイプのモデルを読めません。glTF、FBX、OBJ、DAE のいずれかで書き出してください。</translation>
    </message>
    <message>
        <source>The %1 and %2 stages declare &quot;%3&quot; differently. Make them agree, or rename one.</source>
        <translation>%1 ステージと %2 ステージで「%3」の宣言が異なります。そろえるか、片方の名前を変えてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the binding of &quot;%2&quot;, so it gets binding %3 instead. Give it one of its own.</source>
        <translation>「%1」のバインディングが「%2」と同じため、代わりにバインディング %3 を割り当てます。固有のものを指定してください。</translation>
    </message>
    <message>
        <source>The %1 stage reads the semantic %2, which the %3 stage does not write. Add it there, or mend it.</source>
        <translation>%1 ステージが読むセマンティクス %2 を、%3 ステージが書き込んでいません。そちらに追加するか、直してください。</translation>
    </message>
    <message>
        <source>The %1 stage reads the varying &quot;%2&quot; at a location that the %3 stage does not write. Give both one location.</source>
        <translation>%1 ステージが varying「%2」を読むロケーションに、%3 ステージが書き込んでいません。ロケーションをそろえてください。</translation>
    </message>
    <message>
        <source>The %1 stage reads the varying &quot;%2&quot;, which the %3 stage does not write. Give both one name, or one location.</source>
        <translation>%1 ステージが読む varying「%2」を、%3 ステージが書き込んでいません。名前かロケーションをそろえてください。</translation>
    </message>
    <message>
        <source>The %1 stage writes the varying &quot;%2&quot; with one type, and the %3 stage reads it, as &quot;%4&quot;, with another. Make them agree.</source>
        <translation>%1 ステージが書き込む varying「%2」を、%3 ステージが別の型の「%4」として読んでいます。型をそろえてください。</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>マクロ</translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation>インクルードフォルダー</translation>
    </message>
    <message>
        <source>Entry points</source>
        <translation>エントリーポイント</translation>
    </message>
    <message>
        <source>Only WAV has places for all its speakers, so players will take some for others. Set &quot;format&quot; to &quot;wav&quot;, or &quot;channels&quot; to 2.</source>
        <translation>このスピーカー構成をすべて表せるのは WAV だけのため、再生時に一部のスピーカーが取り違えられます。&quot;format&quot; を &quot;wav&quot; にするか、&quot;channels&quot; を 2 にしてください。</translation>
    </message>
    <message>
        <source>It peaks %1 dB above full scale, and is made that much quieter so that it does not clip. Export it quieter, or set &quot;normalize&quot;.</source>
        <translation>ピークがフルスケールを %1 dB 超えているため、クリップしないようその分だけ音量を下げます。音量を下げて書き出すか、&quot;normalize&quot; を設定してください。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Small, and nearly every engine plays it.</source>
        <translation>小さく、ほぼすべてのエンジンで再生できます。</translation>
    </message>
    <message>
        <source>The smallest, above all for speech.</source>
        <translation>最も小さく、特に音声に適しています。</translation>
    </message>
    <message>
        <source>Lossless, at about half the size of WAV.</source>
        <translation>ロスレスで、サイズは WAV の約半分です。</translation>
    </message>
    <message>
        <source>Needs no decoding. For short effects.</source>
        <translation>デコードが不要です。短い効果音向けです。</translation>
    </message>
    <message>
        <source>Sample rate</source>
        <translation>サンプルレート</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャンネル数</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>品質</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>ノーマライズ</translation>
    </message>
    <message>
        <source>Peak level</source>
        <translation>ピークレベル</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>Source language</source>
        <translation>翻訳元の言語</translation>
    </message>
    <message>
        <source>Code page</source>
        <translation>コードページ</translation>
    </message>
    <message>
        <source>Whether a sheet is a string table, or data that ships whole; by default its columns tell.</source>
        <translation>シートが文字列テーブルか、全体を同梱するデータか。既定では列から判断します。</translation>
    </message>
    <message>
        <source>The code page of a source that is not Unicode, such as &quot;windows-1252&quot;.</source>
        <translation>Unicode でないソースのコードページ (例: &quot;windows-1252&quot;)。</translation>
    </message>
    <message>
        <source>Turns a sheet of translations or a gettext catalogue into a JSON table for each language, and ships other sheets as CSV.</source>
        <translation>翻訳シートや gettext カタログを言語ごとの JSON テーブルに変換し、その他のシートは CSV として同梱します。</translation>
    </message>
    <message>
        <source>The setting &quot;format&quot; asks for it.</source>
        <translation>設定 &quot;format&quot; で指定されています。</translation>
    </message>
    <message>
        <source>Floating-point values keep their range.</source>
        <translation>浮動小数点値の範囲を保ちます。</translation>
    </message>
    <message>
        <source>16-bit grey keeps its 16 bits.</source>
        <translation>16 ビットのグレースケールは 16 ビットのまま保ちます。</translation>
    </message>
    <message>
        <source>A look-up table stays exact.</source>
        <translation>ルックアップテーブルは劣化させません。</translation>
    </message>
    <message>
        <source>Palette art stays exact.</source>
        <translation>パレット画像は劣化させません。</translation>
    </message>
    <message>
        <source>A small image stays exact.</source>
        <translation>小さい画像は劣化させません。</translation>
    </message>
    <message>
        <source>None of the formats in &quot;formats&quot; can hold this image of %1×%2 pixels. Add &quot;rgba8&quot; or &quot;png&quot; to them, or set &quot;format&quot;.</source>
        <translation>&quot;formats&quot; のどの形式でも、この %1×%2 ピクセルの画像を格納できません。&quot;rgba8&quot; か &quot;png&quot; を追加するか、&quot;format&quot; を設定してください。</translation>
    </message>
    <message>
        <source>Block formats need sides that are multiples of %1, and it is %2×%3.</source>
        <translation>ブロック形式では辺が %1 の倍数である必要がありますが、この画像は %2×%3 です。</translation>
    </message>
    <message>
        <source>Colour is not bled, which would make it larger than its source.</source>
        <translation>ソースより大きくなってしまうため、色は広げません。</translation>
    </message>
    <message>
        <source>At the encoder&apos;s quality %1 it keeps %2 dB, and &quot;minQuality&quot; is %3.</source>
        <translation>エンコーダーの品質 %1 で %2 dB を保ちます。&quot;minQuality&quot; は %3 です。</translation>
    </message>
    <message>
        <source>It is exact, as no smaller file is good enough.</source>
        <translation>これより小さいファイルでは品質が足りないため、無劣化にします。</translation>
    </message>
    <message>
        <source>The source&apos;s own data is the smallest that is good enough.</source>
        <translation>十分な品質のものの中では、ソースのデータそのものが最小です。</translation>
    </message>
    <message>
        <source>Image files</source>
        <translation>画像ファイル</translation>
    </message>
    <message>
        <source>Uncompressed</source>
        <translation>非圧縮</translation>
    </message>
    <message>
        <source>Computers and consoles</source>
        <translation>コンピューターとゲーム機</translation>
    </message>
    <message>
        <source>The smallest that the device takes and that keeps the image&apos;s quality.</source>
        <translation>デバイスが対応し、画質を保てる最小の形式です。</translation>
    </message>
    <message>
        <source>Exact, and every engine reads it.</source>
        <translation>無劣化で、どのエンジンでも読めます。</translation>
    </message>
    <message>
        <source>A small download that every browser reads.</source>
        <translation>ダウンロードが小さく、どのブラウザーでも読めます。</translation>
    </message>
    <message>
        <source>For photographs. It has no alpha.</source>
        <translation>写真向けです。アルファはありません。</translation>
    </message>
    <message>
        <source>Exact, at 32 bits a pixel. For pixel art and look-up tables.</source>
        <translation>無劣化で、1 ピクセル 32 ビット。ドット絵やルックアップテーブル向けです。</translation>
    </message>
    <message>
        <source>One channel of 16 bits. For heightmaps.</source>
        <translation>16 ビットの 1 チャンネル。ハイトマップ向けです。</translation>
    </message>
    <message>
        <source>High dynamic range, at 64 bits a pixel. For skies and lighting.</source>
        <translation>ハイダイナミックレンジで、1 ピクセル 64 ビット。空やライティング向けです。</translation>
    </message>
    <message>
        <source>Colour at 4 bits a pixel, with alpha that is on or off.</source>
        <translation>1 ピクセル 4 ビットのカラー。アルファはオンかオフのみです。</translation>
    </message>
    <message>
        <source>Colour and smooth alpha at 8 bits a pixel, for older hardware.</source>
        <translation>1 ピクセル 8 ビットのカラーと滑らかなアルファ。古いハードウェア向けです。</translation>
    </message>
    <message>
        <source>One channel at 4 bits a pixel. For masks and roughness.</source>
        <translation>1 ピクセル 4 ビットの 1 チャンネル。マスクやラフネス向けです。</translation>
    </message>
    <message>
        <source>Two channels at 8 bits a pixel. For normal maps.</source>
        <translation>1 ピクセル 8 ビットの 2 チャンネル。法線マップ向けです。</translation>
    </message>
    <message>
        <source>The best colour and alpha at 8 bits a pixel.</source>
        <translation>1 ピクセル 8 ビットで、最高品質のカラーとアルファです。</translation>
    </message>
    <message>
        <source>Phones and tablets</source>
        <translation>スマートフォンとタブレット</translation>
    </message>
    <message>
        <source>%1 bits a pixel. Larger blocks are smaller, and blur more.</source>
        <translation>1 ピクセル %1 ビット。ブロックが大きいほどサイズは小さくなり、ぼやけます。</translation>
    </message>
    <message>
        <source>Formats for auto</source>
        <translation>auto の候補形式</translation>
    </message>
    <message>
        <source>Least quality</source>
        <translation>最低品質</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>コンテナー</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>圧縮の処理量</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Goes by the name and the pixels.</source>
        <translation>名前とピクセルから判断します。</translation>
    </message>
    <message>
        <source>What the eye sees, filtered in linear light.</source>
        <translation>目に見える色。リニア空間でフィルタリングします。</translation>
    </message>
    <message>
        <source>Directions, which keep their length in mipmaps.</source>
        <translation>方向。ミップマップでも長さを保ちます。</translation>
    </message>
    <message>
        <source>Numbers, such as roughness or a mask, filtered as they are.</source>
        <translation>ラフネスやマスクなどの数値。そのままフィルタリングします。</translation>
    </message>
    <message>
        <source>Mipmaps</source>
        <translation>ミップマップ</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>長辺</translation>
    </message>
    <message>
        <source>Powers of two</source>
        <translation>2 のべき乗</translation>
    </message>
    <message>
        <source>At the edges</source>
        <translation>端の処理</translation>
    </message>
    <message>
        <source>Bottom row first</source>
        <translation>下の行から格納</translation>
    </message>
    <message>
        <source>Mark as sRGB</source>
        <translation>sRGB としてマーク</translation>
    </message>
    <message>
        <source>Premultiply alpha</source>
        <translation>アルファを事前乗算</translation>
    </message>
    <message>
        <source>Bleed colour</source>
        <translation>色を広げる</translation>
    </message>
    <message>
        <source>Alpha test</source>
        <translation>アルファテスト</translation>
    </message>
    <message>
        <source>Zstandard</source>
        <translation>Zstandard</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>A cube map is made from a panorama that is twice as wide as it is high, and this image is %1×%2. Export it as equirectangular, or set &quot;shape&quot; to &quot;flat&quot;.</source>
        <translation>キューブマップは幅が高さの 2 倍のパノラマから作りますが、この画像は %1×%2 です。正距円筒図法で書き出すか、&quot;shape&quot; を &quot;flat&quot; にしてください。</translation>
    </message>
    <message>
        <source>A JPEG has no transparency, so this image loses its own. Set &quot;format&quot; to &quot;auto&quot;, &quot;webp&quot; or &quot;png&quot; for it.</source>
        <translation>JPEG は透明度を持てないため、この画像の透明度は失われます。この画像の &quot;format&quot; を &quot;auto&quot;、&quot;webp&quot;、&quot;png&quot; のいずれかにしてください。</translation>
    </message>
    <message>
        <source>Values above 1 are cut off, as this platform&apos;s &quot;formats&quot; lack &quot;rgba16f&quot;. Set &quot;format&quot; to that if the game can load it, or to another to accept the loss.</source>
        <translation>このプラットフォームの &quot;formats&quot; に &quot;rgba16f&quot; がないため、1 を超える値は切り詰められます。ゲームで読み込めるなら &quot;format&quot; をそれに、損失を許容するなら別の形式に設定してください。</translation>
    </message>
    <message>
        <source>It is the cheapest format that reaches %1 dB: it keeps %2 dB.</source>
        <translation>%1 dB に達する最も軽い形式です。%2 dB を保ちます。</translation>
    </message>
    <message>
        <source>No format in &quot;formats&quot; reaches %1 dB: the best keeps %2 dB.</source>
        <translation>&quot;formats&quot; に %1 dB に達する形式がありません。最良のもので %2 dB です。</translation>
    </message>
    <message>
        <source>No cheaper format in &quot;formats&quot; suits it.</source>
        <translation>&quot;formats&quot; に、これより軽くて適した形式はありません。</translation>
    </message>
    <message>
        <source>No block format reaches %1 dB.</source>
        <translation>%1 dB に達するブロック形式がありません。</translation>
    </message>
    <message>
        <source>A cube map is made from a panorama.</source>
        <translation>キューブマップはパノラマから作ります。</translation>
    </message>
    <message>
        <source>Turns an image into a texture that the device takes, with mipmaps.</source>
        <translation>画像を、デバイスが対応するミップマップ付きのテクスチャに変換します。</translation>
    </message>
    <message>
        <source>How pixels are stored; auto takes the cheapest format that does not spoil them.</source>
        <translation>ピクセルの格納方法。auto は画質を損なわない最も軽い形式を選びます。</translation>
    </message>
    <message>
        <source>The formats that the device takes, for auto to choose from.</source>
        <translation>デバイスが対応する形式。auto はこの中から選びます。</translation>
    </message>
    <message>
        <source>The PSNR, in dB, below which auto moves to a better format, up to an exact one.</source>
        <translation>PSNR (dB) がこれを下回ると、auto はより高品質な形式 (最高で無劣化) に切り替えます。</translation>
    </message>
    <message>
        <source>The kind of file, for every format but png, webp and jpeg.</source>
        <translation>png、webp、jpeg 以外の形式で使うファイルの種類。</translation>
    </message>
    <message>
        <source>What the values mean; auto goes by the pixels and the end of the name, such as _n.</source>
        <translation>値の意味。auto はピクセルと、_n のような名前の末尾から判断します。</translation>
    </message>
    <message>
        <source>What filters find beyond the edge: repeat for a tiling texture. Give two for across and down.</source>
        <translation>フィルターが端の外側をどう扱うか。タイリングするテクスチャには repeat を使います。2 つ指定すると横と縦になります。</translation>
    </message>
    <message>
        <source>Stores the bottom row first.</source>
        <translation>一番下の行から順に格納します。</translation>
    </message>
    <message>
        <source>Marks colour as sRGB. Turn it off for a loader that refuses such formats.</source>
        <translation>色を sRGB としてマークします。そうした形式を受け付けないローダーではオフにしてください。</translation>
    </message>
    <message>
        <source>&quot;formats&quot; is empty. List at least one, such as &quot;rgba8&quot;.</source>
        <translation>&quot;formats&quot; が空です。&quot;rgba8&quot; など、少なくとも 1 つ指定してください。</translation>
    </message>
    <message>
        <source>&quot;wrap&quot; takes one value, or two: across and down.</source>
        <translation>&quot;wrap&quot; の値は 1 つ、または横と縦の 2 つです。</translation>
    </message>
    <message>
        <source>A DDS file cannot hold ASTC, which is what &quot;formats&quot; lists for this platform. Set &quot;container&quot; to &quot;dds&quot; only for the platforms that take BC formats.</source>
        <translation>このプラットフォームの &quot;formats&quot; は ASTC ですが、DDS ファイルには格納できません。&quot;container&quot; を &quot;dds&quot; にするのは、BC 形式に対応するプラットフォームだけにしてください。</translation>
    </message>
    <message>
        <source>A cube map cannot be a %1 file. Set &quot;format&quot; to &quot;auto&quot; for it.</source>
        <translation>キューブマップは %1 ファイルにできません。&quot;format&quot; を &quot;auto&quot; にしてください。</translation>
    </message>
    <message>
        <source>This is not a project of LDtk&apos;s. To ship it as it is, send it to &quot;copy&quot; in pipeline.json.</source>
        <translation>LDtk のプロジェクトではありません。そのまま同梱するには、pipeline.json で &quot;copy&quot; に割り当ててください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a level.</source>
        <translation>「%1」はレベルではありません。</translation>
    </message>
    <message>
        <source>With extruded tiles this image would be %1×%2 pixels, and the limit is %3×%3. Lower &quot;extrude&quot;, or split the tileset.</source>
        <translation>タイルの縁を広げると、この画像は %1×%2 ピクセルになりますが、上限は %3×%3 です。&quot;extrude&quot; を下げるか、タイルセットを分割してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is part of Tiled, so this is a map of automapping rules. Give it the settings {&quot;resource&quot;: {&quot;ignore&quot;: true}}.</source>
        <translation>「%1」は Tiled の一部なので、これはオートマッピングのルールのマップです。{&quot;resource&quot;: {&quot;ignore&quot;: true}} を設定してください。</translation>
    </message>
    <message>
        <source>The setting &quot;project&quot; names &quot;%1&quot;, which does not exist.</source>
        <translation>設定 &quot;project&quot; の「%1」は存在しません。</translation>
    </message>
    <message>
        <source>This is not a map of Tiled&apos;s. To ship it as it is, send it to &quot;copy&quot; in pipeline.json.</source>
        <translation>Tiled のマップではありません。そのまま同梱するには、pipeline.json で &quot;copy&quot; に割り当ててください。</translation>
    </message>
    <message>
        <source>This tileset gives its tiles no size. Save it again from Tiled.</source>
        <translation>このタイルセットにはタイルのサイズがありません。Tiled で保存し直してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; now has %2 columns of tiles, and had %3 when this was saved, so maps show other tiles. Open them in Tiled, which offers to adjust them.</source>
        <translation>「%1」のタイルは現在 %2 列ですが、保存時は %3 列だったため、マップに別のタイルが表示されます。Tiled でマップを開くと、調整を提案されます。</translation>
    </message>
    <message>
        <source>A tileset has no valid &quot;firstgid&quot;. Save the map again from Tiled.</source>
        <translation>正しい &quot;firstgid&quot; のないタイルセットがあります。Tiled でマップを保存し直してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tileset.</source>
        <translation>「%1」はタイルセットではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a template.</source>
        <translation>「%1」はテンプレートではありません。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has the tile %2, which is in no tileset. Erase it, or mend the tileset.</source>
        <translation>レイヤー「%1」のタイル %2 は、どのタイルセットにもありません。消去するか、タイルセットを直してください。</translation>
    </message>
    <message>
        <source>Turns a Tiled map or an LDtk project into self-contained JSON, with its images.</source>
        <translation>Tiled のマップや LDtk のプロジェクトを、画像とともに自己完結した JSON に変換します。</translation>
    </message>
    <message>
        <source>How many times each tile&apos;s edge is repeated outwards, so that a scaled map has no seams.</source>
        <translation>拡大縮小したマップに継ぎ目が出ないよう、各タイルの縁を外側へ繰り返す回数。</translation>
    </message>
    <message>
        <source>The .tiled-project that has the classes&apos; defaults; by default the nearest above the map.</source>
        <translation>クラスの既定値を持つ .tiled-project。既定はマップの上位で最も近いものです。</translation>
    </message>
    <message>
        <source>Tiled project</source>
        <translation>Tiled プロジェクト</translation>
    </message>
    <message>
        <source>Further files that its results depend on: paths or patterns, from the project&apos;s folder.</source>
        <translation>結果が依存するその他のファイル。プロジェクトのフォルダーを起点とするパスかパターンです。</translation>
    </message>
    <message>
        <source>The names of environment variables that it gets, and that its results depend on.</source>
        <translation>プログラムに渡され、その結果が依存する環境変数の名前。</translation>
    </message>
    <message>
        <source>A platform</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Its name, as file names use it.</source>
        <translation>ファイル名で使われる名前。</translation>
    </message>
    <message>
        <source>Its profiles, the later winning; by default one that suits its name.</source>
        <translation>プロファイル (後のものが優先)。既定は名前に合ったものです。</translation>
    </message>
    <message>
        <source>Puts it into releases that do not name their platforms.</source>
        <translation>プラットフォームを指定しないリリースに含めます。</translation>
    </message>
    <message>
        <source>Where players get each channel: a folder, or a path on an rclone remote.</source>
        <translation>プレイヤーが各チャンネルを取得する場所。フォルダーか、rclone のリモート上のパスです。</translation>
    </message>
    <message>
        <source>This platform needs a name, such as {&quot;name&quot;: &quot;web&quot;, &quot;profile&quot;: &quot;pixi&quot;}.</source>
        <translation>このプラットフォームには、{&quot;name&quot;: &quot;web&quot;, &quot;profile&quot;: &quot;pixi&quot;} のように名前が必要です。</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;. Choose one of %2, or add %3.</source>
        <translation>プロファイル「%1」はありません。%2 のいずれかを選ぶか、%3 を追加してください。</translation>
    </message>
    <message>
        <source>This project has published under several names: %1. Say which history goes on, as in &quot;name&quot;: &quot;%2&quot;.</source>
        <translation>このプロジェクトは複数の名前で公開されています: %1。&quot;name&quot;: &quot;%2&quot; のように、どの履歴を続けるか指定してください。</translation>
    </message>
    <message>
        <source>Expected destinations in braces, such as {&quot;live&quot;: &quot;cdn:game/live&quot;}.</source>
        <translation>{&quot;live&quot;: &quot;cdn:game/live&quot;} のような、波括弧で囲んだデプロイ先が必要です。</translation>
    </message>
    <message>
        <source>The channel &quot;%1&quot; has this destination too. Give each its own.</source>
        <translation>チャンネル「%1」も同じデプロイ先です。それぞれ別にしてください。</translation>
    </message>
    <message>
        <source>A destination is a folder, or a remote&apos;s name and a path, such as cdn:game/live. Set the remote up with &quot;rclone config&quot;, which keeps its address, options and keys.</source>
        <translation>デプロイ先はフォルダーか、cdn:game/live のようなリモート名とパスです。リモートは &quot;rclone config&quot; で設定してください。アドレス、オプション、キーはそこに保存されます。</translation>
    </message>
    <message>
        <source>Ship it</source>
        <translation>同梱する</translation>
    </message>
    <message>
        <source>Leaves the file alone: it is not built, shipped, matched by a pattern or warned of.</source>
        <translation>ファイルを一切扱いません。ビルド、同梱、パターンとの照合、警告のいずれも行いません。</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <translation>無視する</translation>
    </message>
    <message>
        <source>This, or a file that it uses, changed during the publish, so the release could mix old and new files. Publish again when the checkout or the saving has finished.</source>
        <translation>公開中にこのファイルかその参照先が変更されたため、リリースに新旧のファイルが混在するおそれがあります。チェックアウトや保存が終わってから公開し直してください。</translation>
    </message>
    <message>
        <source>This cannot be read, so a release could lack files or have old ones. Check its drive and its permissions.</source>
        <translation>読み込めないため、リリースのファイルが欠けたり古いままになったりするおそれがあります。ドライブとアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>A release would lack what this links to. Connect the drive that holds %1, or delete the link.</source>
        <translation>このリンク先の内容がリリースから欠けてしまいます。%1 のあるドライブを接続するか、リンクを削除してください。</translation>
    </message>
    <message>
        <source>A merge left conflict markers here. Resolve the conflict, or indent this line if it is meant to ship.</source>
        <translation>マージの競合マーカーが残っています。競合を解決するか、この行を同梱したい場合はインデントしてください。</translation>
    </message>
    <message>
        <source>Nothing has been published to the channel &quot;%1&quot;. Run &quot;kiln publish&quot; first.</source>
        <translation>チャンネル「%1」にはまだ何も公開されていません。先に &quot;kiln publish&quot; を実行してください。</translation>
    </message>
    <message>
        <source>Old files may be left at the destination until the next deploy.</source>
        <translation>次回のデプロイまで、デプロイ先に古いファイルが残ることがあります。</translation>
    </message>
    <message>
        <source>The destination has a version %1 that this copy lacks, so nothing was deployed.</source>
        <translation>このコピーにないバージョン %1 がデプロイ先にあるため、何もデプロイしませんでした。</translation>
    </message>
    <message>
        <source>Bring this copy up to it with &quot;kiln history&quot;, or publish again, and then deploy.</source>
        <translation>&quot;kiln history&quot; でこのコピーを最新にするか、公開し直してから、デプロイしてください。</translation>
    </message>
    <message>
        <source>Update your sources and publish again, which goes on from that version, and then deploy.</source>
        <translation>ソースを更新して公開し直すと、そのバージョンの続きになります。その後デプロイしてください。</translation>
    </message>
    <message>
        <source>Version %1 needs this file, which is missing or damaged here and at the destination.</source>
        <translation>バージョン %1 にはこのファイルが必要ですが、ここでもデプロイ先でも、見つからないか破損しています。</translation>
    </message>
    <message>
        <source>Publish again to mend it.</source>
        <translation>公開し直すと修復されます。</translation>
    </message>
    <message>
        <source>Restore it, or prune that version.</source>
        <translation>ファイルを復元するか、そのバージョンを整理してください。</translation>
    </message>
    <message>
        <source>Other deploys keep getting in this one&apos;s way. Try again when they have finished.</source>
        <translation>ほかのデプロイとの競合が続いています。それらが終わってから、もう一度試してください。</translation>
    </message>
    <message>
        <source>The channel &quot;%1&quot; has no destination. Give it a folder or a path on an rclone remote, as in &quot;destinations&quot;: {&quot;%1&quot;: &quot;cdn:game/%1&quot;}.</source>
        <translation>チャンネル「%1」にデプロイ先がありません。&quot;destinations&quot;: {&quot;%1&quot;: &quot;cdn:game/%1&quot;} のように、フォルダーか rclone のリモート上のパスを指定してください。</translation>
    </message>
    <message>
        <source>The upload did not read back as it was sent.</source>
        <translation>アップロードした内容を読み戻したところ、送信したものと一致しませんでした。</translation>
    </message>
    <message>
        <source>The manifest was not replaced. Check the remote&apos;s permissions.</source>
        <translation>マニフェストが置き換えられませんでした。リモートのアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>There is no such folder. Connect its drive, or make the folder.</source>
        <translation>そのフォルダーはありません。ドライブを接続するか、フォルダーを作成してください。</translation>
    </message>
    <message>
        <source>The program &quot;rclone&quot; was not found. Install it, and set the remote up with &quot;rclone config&quot;.</source>
        <translation>プログラム &quot;rclone&quot; が見つかりません。インストールし、&quot;rclone config&quot; でリモートを設定してください。</translation>
    </message>
    <message>
        <source>rclone said &quot;%1&quot;. Check the network, and the remote in &quot;rclone config&quot;.</source>
        <translation>rclone の出力:「%1」。ネットワークと、&quot;rclone config&quot; のリモートを確認してください。</translation>
    </message>
    <message>
        <source>rclone&apos;s list of files cannot be read. Check its RCLONE_ variables.</source>
        <translation>rclone のファイル一覧を読み取れません。RCLONE_ で始まる環境変数を確認してください。</translation>
    </message>
    <message>
        <source>This list of exported files is damaged. Delete it, and the files that were exported.</source>
        <translation>エクスポートしたファイルの一覧が破損しています。この一覧と、エクスポート済みのファイルを削除してください。</translation>
    </message>
    <message>
        <source>A newer Kiln exported to this folder. Update Kiln, or choose another folder.</source>
        <translation>このフォルダーには、より新しい Kiln がエクスポートしています。Kiln を更新するか、別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>An export did not write this file, so it will not replace it. Move it away, or choose another folder.</source>
        <translation>このファイルはエクスポートで書き出したものではないため、置き換えません。別の場所へ移動するか、別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The export would mix with the sources of %1. Choose another folder.</source>
        <translation>エクスポートが %1 のソースと混ざってしまいます。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>It holds a name of more than %1 characters.</source>
        <translation>%1 文字を超える名前が含まれています。</translation>
    </message>
    <message>
        <source>It holds the name &quot;%1&quot;, which leads out of the folder.</source>
        <translation>フォルダーの外を指す名前「%1」が含まれています。</translation>
    </message>
    <message>
        <source>A destination must differ from the channel&apos;s own folders.</source>
        <translation>デプロイ先は、チャンネル自身のフォルダーとは別にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1:…&quot; is not a folder on this machine. To upload a channel, set up a remote in rclone, name it under &quot;destinations&quot; in publish.json, and publish with --deploy.</source>
        <translation>「%1:…」はこのマシン上のフォルダーではありません。チャンネルをアップロードするには、rclone でリモートを設定し、publish.json の &quot;destinations&quot; に指定して、--deploy を付けて公開してください。</translation>
    </message>
    <message>
        <source>The destination holds the game &quot;%1&quot;. If that is this project, give publish.json that &quot;name&quot;. If not, choose another destination.</source>
        <translation>デプロイ先にはゲーム「%1」があります。このプロジェクトのものなら、publish.json の &quot;name&quot; をその名前にしてください。違う場合は、別のデプロイ先を選んでください。</translation>
    </message>
    <message>
        <source>The destination had version %1, and now has no manifest. Connect its drive, or restore it. To fill it anew from this copy, delete %2.</source>
        <translation>デプロイ先にはバージョン %1 がありましたが、今はマニフェストがありません。ドライブを接続するか、復元してください。このコピーから作り直すには、%2 を削除してください。</translation>
    </message>
    <message>
        <source>The destination cannot be reached.</source>
        <translation>デプロイ先に接続できません。</translation>
    </message>
    <message>
        <source>If it is damaged, restore it from a backup.</source>
        <translation>破損している場合は、バックアップから復元してください。</translation>
    </message>
    <message>
        <source>A newer Kiln wrote this. Use that one.</source>
        <translation>より新しい Kiln が書き込んだものです。そちらを使ってください。</translation>
    </message>
    <message>
        <source>Others deployed to %1 first, so it lacks this copy&apos;s version %2.</source>
        <translation>ほかの人が先に %1 へデプロイしたため、このコピーのバージョン %2 はそこにありません。</translation>
    </message>
    <message>
        <source>That will be kept in a channel of its own.</source>
        <translation>そのバージョンは専用のチャンネルに保管されます。</translation>
    </message>
    <message>
        <source>That is now in the channel &quot;%1&quot;, from which it can be promoted.</source>
        <translation>そのバージョンは現在チャンネル「%1」にあり、そこから昇格できます。</translation>
    </message>
    <message>
        <source>Every platform has &quot;publish&quot;: false. Name one with --platform.</source>
        <translation>すべてのプラットフォームが &quot;publish&quot;: false です。--platform で指定してください。</translation>
    </message>
    <message>
        <source>This folder is empty, but the last version had resources from it. Connect its drive, or check it out. To publish it empty, put a file named .keep in it.</source>
        <translation>このフォルダーは空ですが、前回のバージョンにはここのリソースがありました。ドライブを接続するか、チェックアウトしてください。空のまま公開するには、.keep という名前のファイルを置いてください。</translation>
    </message>
    <message>
        <source>Add &quot;name&quot;: &quot;%1&quot; here, so that a copy in another folder publishes the same game. Kiln could not: %2</source>
        <translation>別のフォルダーのコピーからも同じゲームとして公開されるよう、ここに &quot;name&quot;: &quot;%1&quot; を追加してください。Kiln では追加できませんでした: %2</translation>
    </message>
    <message>
        <source>This starts a new history, since %1 has none.</source>
        <translation>%1 に履歴がないため、新しい履歴を開始します。</translation>
    </message>
    <message>
        <source>This starts a new history. If players have this channel already, do not copy it over theirs: give it a destination, and Kiln goes on from there.</source>
        <translation>新しい履歴を開始します。このチャンネルをすでにプレイヤーに配信している場合は、上書きコピーしないでください。デプロイ先を指定すれば、Kiln がその続きから始めます。</translation>
    </message>
    <message>
        <source>Updating %1…</source>
        <translation>%1 を更新しています…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込んでいます…</translation>
    </message>
    <message>
        <source>Uploading to %1, %2 of %3</source>
        <translation>%1 へアップロード中、%2 / %3</translation>
    </message>
    <message>
        <source>Downloading from %1, %2 of %3</source>
        <translation>%1 からダウンロード中、%2 / %3</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>also in %1</source>
        <translation>%1 にも含まれる</translation>
    </message>
    <message>
        <source>Another resource holds each of these too. &quot;kiln sizes --stop-copies&quot; stops shipping them alone.</source>
        <translation>これらはいずれも別のリソースにも含まれています。&quot;kiln sizes --stop-copies&quot; で、単体での同梱を停止できます。</translation>
    </message>
    <message>
        <source>Copies on %1, which &quot;kiln sizes --stop-copies&quot; stops shipping</source>
        <translation>%1 でのコピー (&quot;kiln sizes --stop-copies&quot; で同梱を停止できます)</translation>
    </message>
    <message>
        <source>%1, also in %2</source>
        <translation>%1 (%2 にも含まれる)</translation>
    </message>
    <message>
        <source>This is not an override: it replaces no generic file.</source>
        <translation>これはオーバーライドではありません。置き換える汎用ファイルがありません。</translation>
    </message>
    <message>
        <source>Only a generic file can have an override.</source>
        <translation>オーバーライドを作成できるのは汎用ファイルだけです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a platform that can have files of its own.</source>
        <translation>「%1」は、専用ファイルを持てるプラットフォームではありません。</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 を作成</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Mark %1 as Up to Date</source>
        <translation>%1 を最新としてマーク</translation>
    </message>
    <message>
        <source>Every project has the platform generic.</source>
        <translation>プラットフォーム generic は、どのプロジェクトにも必ずあります。</translation>
    </message>
    <message>
        <source>This file has the tag &quot;%1&quot; already, and would become that platform&apos;s. Choose another name.</source>
        <translation>このファイルにはすでにタグ「%1」があり、そのプラットフォーム専用になってしまいます。別の名前にしてください。</translation>
    </message>
    <message>
        <source>The project would be among its own sources. Choose a folder outside them.</source>
        <translation>プロジェクトが自身のソースの中に入ってしまいます。ソースの外のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 is not empty. Choose another folder.</source>
        <translation>%1 は空ではありません。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>A link cannot be made there: %1. Choose another folder, or move the files.</source>
        <translation>そこにはリンクを作成できません: %1。別のフォルダーを選ぶか、ファイルを移動してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; no longer leads to %2, and no other spelling here does. Choose another name, or rename the file that it now leads to.</source>
        <translation>「%1」は %2 を指さなくなり、ここではほかの書き方でも指せません。別の名前にするか、現在指しているファイルの名前を変えてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not match %2, which is then no longer read. Add &quot;%2&quot; to keep it.</source>
        <translation>「%1」は %2 に一致しないため、このファイルは読み込まれなくなります。残すには「%2」を追加してください。</translation>
    </message>
    <message>
        <source>Kiln cannot write the new name in this file. Save it as UTF-8, or change the name by hand.</source>
        <translation>このファイルに新しい名前を書き込めません。UTF-8 で保存するか、名前を手動で変更してください。</translation>
    </message>
    <message>
        <source>Kiln finished an interrupted edit, but for these. Check them, and try again. %1</source>
        <translation>中断されていた編集を、次のものを除いて完了しました。確認して、もう一度試してください。%1</translation>
    </message>
    <message>
        <source>Cannot move it: %1.</source>
        <translation>移動できません: %1。</translation>
    </message>
    <message>
        <source>Not everything in this folder can be moved.</source>
        <translation>このフォルダーには移動できないものがあります。</translation>
    </message>
    <message>
        <source>This is neither a file nor a folder, so it cannot move to another disk.</source>
        <translation>ファイルでもフォルダーでもないため、別のディスクへ移動できません。</translation>
    </message>
    <message>
        <source>The sources have not been looked at yet.</source>
        <translation>ソースはまだ確認されていません。</translation>
    </message>
    <message>
        <source>This server does not go by the name %1. Use its numeric address, or add an origin with that name to allowedOrigins in serve.json.</source>
        <translation>このサーバーは %1 という名前では応答しません。数値のアドレスを使うか、その名前のオリジンを serve.json の allowedOrigins に追加してください。</translation>
    </message>
    <message>
        <source>Pages from %1 may not use this server. Add that to allowedOrigins in serve.json.</source>
        <translation>%1 のページからはこのサーバーを使えません。serve.json の allowedOrigins に追加してください。</translation>
    </message>
    <message>
        <source>This file exists already, and stays as it is. Name the profiles in it.</source>
        <translation>このファイルはすでに存在するため、変更しません。プロファイルはこのファイル内で指定してください。</translation>
    </message>
    <message>
        <source>%1 is on a network drive, which tells nothing of what other machines write.</source>
        <translation>%1 はネットワークドライブ上にあり、ほかのマシンによる書き込みは通知されません。</translation>
    </message>
    <message>
        <source>It claims the same resource as %1.</source>
        <translation>%1 と同じリソースになっています。</translation>
    </message>
    <message>
        <source>Working file</source>
        <translation>作業ファイル</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>In an %1</source>
        <translation>%1 に格納</translation>
    </message>
    <message>
        <source>In a %1</source>
        <translation>%1 に格納</translation>
    </message>
    <message>
        <source>Used by an %1</source>
        <translation>%1 で使用</translation>
    </message>
    <message>
        <source>Used by a %1</source>
        <translation>%1 で使用</translation>
    </message>
    <message>
        <source>%L1 with warnings</source>
        <translation>警告あり %L1</translation>
    </message>
    <message>
        <source>This map is empty, or too large to draw.</source>
        <translation>このマップは空か、大きすぎて描画できません。</translation>
    </message>
    <message>
        <source>This animation has no frames.</source>
        <translation>このアニメーションにはフレームがありません。</translation>
    </message>
    <message>
        <source>The page, animation or level to show</source>
        <translation>表示するページ、アニメーション、レベル</translation>
    </message>
    <message>
        <source>Each by Itself</source>
        <translation>個別に表示</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 m</source>
        <translation>%1 × %2 × %3 m</translation>
    </message>
    <message>
        <source>The clip to play</source>
        <translation>再生するクリップ</translation>
    </message>
    <message>
        <source>The level of detail to show</source>
        <translation>表示する LOD</translation>
    </message>
    <message>
        <source>Time in the clip</source>
        <translation>クリップ内の時間</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>レストポーズ</translation>
    </message>
    <message>
        <source>Own settings</source>
        <translation>専用の設定</translation>
    </message>
    <message>
        <source>Create Override for %1</source>
        <translation>%1 のオーバーライドを作成</translation>
    </message>
    <message>
        <source>Create Override</source>
        <translation>オーバーライドを作成</translation>
    </message>
    <message>
        <source>Show Side by Side</source>
        <translation>並べて表示</translation>
    </message>
    <message>
        <source>Show Large</source>
        <translation>大きく表示</translation>
    </message>
    <message>
        <source>%1 on the GPU</source>
        <translation>GPU 上で %1</translation>
    </message>
    <message>
        <source>Move %1 to the trash? Then %2 will get %3 again.</source>
        <translation>%1 をごみ箱に移動しますか? %2 では再び %3 が使われます。</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>ごみ箱に移動(&amp;T)</translation>
    </message>
    <message>
        <source>Updating to it downloads up to %1.</source>
        <translation>更新時のダウンロードは最大 %1 です。</translation>
    </message>
    <message>
        <source>A player downloads up to %1.</source>
        <translation>プレイヤーのダウンロードは最大 %1 です。</translation>
    </message>
    <message>
        <source>Upload to This Destination?</source>
        <translation>このデプロイ先にアップロードしますか?</translation>
    </message>
    <message>
        <source>Upload to %1?

This project has not uploaded there from this window before. Anyone who can read that place gets its content. Kiln remembers a yes.</source>
        <translation>%1 にアップロードしますか?

このプロジェクトがこのウィンドウからそこへアップロードするのは初めてです。その場所を読める人は誰でも内容を取得できます。許可すると、Kiln はそれを記憶します。</translation>
    </message>
    <message>
        <source>&amp;Upload</source>
        <translation>アップロード(&amp;U)</translation>
    </message>
    <message>
        <source>A part of Kiln cannot be loaded. Install Kiln again. %1</source>
        <translation>Kiln の一部を読み込めません。Kiln を再インストールしてください。%1</translation>
    </message>
    <message>
        <source>A batch file cannot be given a line break. Mend its arguments in pipeline.json.</source>
        <translation>バッチファイルには改行を渡せません。pipeline.json の引数を修正してください。</translation>
    </message>
    <message>
        <source>cmd.exe would take the &quot;%1&quot; in this file&apos;s path for a part of the command. Rename it, or put the command into a .bat file.</source>
        <translation>cmd.exe は、このファイルのパスにある「%1」をコマンドの一部とみなします。名前を変更するか、コマンドを .bat ファイルに入れてください。</translation>
    </message>
    <message>
        <source>crashed with the code 0x%1</source>
        <translation>コード 0x%1 でクラッシュしました</translation>
    </message>
    <message>
        <source>Windows cannot hold this name, so nobody there can check the project out. Rename it.</source>
        <translation>この名前は Windows では使えないため、Windows ではプロジェクトをチェックアウトできません。名前を変更してください。</translation>
    </message>
    <message>
        <source>it has %1, and on this system Kiln draws only plain shapes and gradients</source>
        <translation>%1 が含まれていますが、このシステムの Kiln は単純な図形とグラデーションしか描画できません</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>破損しています</translation>
    </message>
    <message>
        <source>It holds the name &quot;%1&quot;, which Windows does not allow.</source>
        <translation>Windows では使えない名前「%1」が含まれています。</translation>
    </message>
    <message>
        <source>Type a name for the folder.</source>
        <translation>フォルダーの名前を入力してください。</translation>
    </message>
    <message>
        <source>Made the folder %1.</source>
        <translation>フォルダー %1 を作成しました。</translation>
    </message>
    <message>
        <source>This is a whole package. Duplicate the files and folders in it instead.</source>
        <translation>これはパッケージ全体です。中のファイルやフォルダーを複製してください。</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 を複製</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n item(s)</source>
        <translation>
            <numerusform>%n 個の項目を複製</numerusform>
        </translation>
    </message>
    <message>
        <source>Made %1.</source>
        <translation>%1 を作成しました。</translation>
    </message>
    <message numerus="yes">
        <source>Made %n duplicate(s).</source>
        <translation>
            <numerusform>%n 個の複製を作成しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a folder within a package.</source>
        <translation>パッケージ内のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The pipeline builds no .atlas files. Add them with Project &gt; Edit the Pipeline.</source>
        <translation>パイプラインは .atlas ファイルをビルドしません。「プロジェクト &gt; パイプラインを編集」で追加してください。</translation>
    </message>
    <message>
        <source>There is no image in %1.</source>
        <translation>%1 に画像がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that every system allows. Keep it short, and avoid : * ? &quot; &lt; &gt; |, a last dot, and names of devices such as aux.</source>
        <translation>「%1」は、すべてのシステムで使える名前ではありません。短くして、: * ? &quot; &lt; &gt; |、末尾のドット、aux などのデバイス名を避けてください。</translation>
    </message>
    <message>
        <source>%1 and %2 would have the same name there. Rename one first.</source>
        <translation>移動先で %1 と %2 が同じ名前になります。先にどちらかの名前を変更してください。</translation>
    </message>
    <message>
        <source>They are in that folder already.</source>
        <translation>すでにそのフォルダーにあります。</translation>
    </message>
    <message>
        <source>Only its own editor reads this file. Its built result can be seen.</source>
        <translation>このファイルは専用のエディターでしか読めません。ビルド結果は表示できます。</translation>
    </message>
    <message>
        <source>%1 cannot be watched: %2.</source>
        <translation>%1 を監視できません: %2。</translation>
    </message>
    <message>
        <source>Look Around</source>
        <translation>見回す</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>A square is %1 m</source>
        <translation>1 マスは %1 m</translation>
    </message>
    <message>
        <source>Grid and Dimensions</source>
        <translation>グリッドと寸法</translation>
    </message>
    <message>
        <source>What the surfaces show</source>
        <translation>表面に表示する内容</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>ワイヤーフレーム</translation>
    </message>
    <message>
        <source>UVs</source>
        <translation>UV</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>法線</translation>
    </message>
</context>
<context>
    <name>kiln::VersionsDialog</name>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Versions of %1</source>
        <translation>%1 のバージョン</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>公開日時</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>由来</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ノート</translation>
    </message>
    <message>
        <source>&amp;Channel</source>
        <translation>チャンネル(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>フォルダー(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Roll Back…</source>
        <translation>ロールバック(&amp;R)…</translation>
    </message>
    <message>
        <source>Adds a new version with this one&apos;s packages.</source>
        <translation>このバージョンのパッケージで新しいバージョンを追加します。</translation>
    </message>
    <message>
        <source>&amp;Promote…</source>
        <translation>昇格(&amp;P)…</translation>
    </message>
    <message>
        <source>Copies this version to another channel.</source>
        <translation>このバージョンを別のチャンネルにコピーします。</translation>
    </message>
    <message>
        <source>Edit &amp;Notes…</source>
        <translation>ノートを編集(&amp;N)…</translation>
    </message>
    <message>
        <source>Changes what this version says about itself.</source>
        <translation>このバージョンの説明を変更します。</translation>
    </message>
    <message>
        <source>Prune &amp;Older…</source>
        <translation>古いものを整理(&amp;O)…</translation>
    </message>
    <message>
        <source>Deletes the versions before this one.</source>
        <translation>これより前のバージョンを削除します。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>No versions yet</source>
        <translation>バージョンはまだありません</translation>
    </message>
    <message>
        <source>Nothing has been published to this channel.</source>
        <translation>このチャンネルには何も公開されていません。</translation>
    </message>
    <message>
        <source>The versions cannot be read</source>
        <translation>バージョンを読み取れません</translation>
    </message>
    <message>
        <source>%1 (latest)</source>
        <translation>%1 (最新)</translation>
    </message>
    <message>
        <source>Notes on Version %1</source>
        <translation>バージョン %1 のノート</translation>
    </message>
    <message>
        <source>They are kept in the channel&apos;s manifest, where players can read them.</source>
        <translation>チャンネルのマニフェストに保存され、プレイヤーも読むことができます。</translation>
    </message>
    <message>
        <source>The Notes Were Not Saved</source>
        <translation>ノートは保存されませんでした</translation>
    </message>
    <message>
        <source>Pruning freed %1.</source>
        <translation>整理により %1 を解放しました。</translation>
    </message>
    <message>
        <source>Pruning Stopped</source>
        <translation>整理を中止しました</translation>
    </message>
    <message>
        <source>Prune Older Versions</source>
        <translation>古いバージョンを整理</translation>
    </message>
    <message>
        <source>Delete every version of “%1” before version %2?

That frees %3, and cannot be undone. Files that the other versions name stay.</source>
        <translation>「%1」のバージョン %2 より前をすべて削除しますか？

%3 が解放されます。元に戻すことはできません。他のバージョンが使うファイルは残ります。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Nothing is live at %1.</source>
        <translation>%1 で配信中のものはありません。</translation>
    </message>
    <message>
        <source>Version %1 is live at %2.</source>
        <translation>バージョン %1 を %2 で配信中です。</translation>
    </message>
    <message>
        <source>This computer has changes that are not there yet.</source>
        <translation>このコンピューターには、まだアップロードしていない変更があります。</translation>
    </message>
    <message>
        <source>&amp;Upload</source>
        <translation>アップロード(&amp;U)</translation>
    </message>
    <message>
        <source>Gives players what this computer has.</source>
        <translation>このコンピューターにある内容をプレイヤーに届けます。</translation>
    </message>
    <message>
        <source>%1 (live)</source>
        <translation>%1 (配信中)</translation>
    </message>
    <message>
        <source>%1 (not uploaded)</source>
        <translation>%1 (未アップロード)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The Rollback Was Not Uploaded</source>
        <translation>ロールバックはアップロードされませんでした</translation>
    </message>
    <message>
        <source>Nothing Was Rolled Back</source>
        <translation>ロールバックされませんでした</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Version %1 has the packages of version %2 already.</source>
        <translation>バージョン %1 のパッケージは、すでにバージョン %2 と同じです。</translation>
    </message>
    <message>
        <source>Version %1 has the packages of version %2.</source>
        <translation>バージョン %1 のパッケージは、バージョン %2 と同じです。</translation>
    </message>
    <message>
        <source>Roll “%1” back to version %2?

Its packages become version %3.</source>
        <translation>「%1」をバージョン %2 にロールバックしますか?

そのパッケージがバージョン %3 になります。</translation>
    </message>
    <message>
        <source>It goes live at %1.</source>
        <translation>%1 で配信されます。</translation>
    </message>
    <message>
        <source>Roll Back</source>
        <translation>ロールバック</translation>
    </message>
    <message>
        <source>&amp;Roll Back and Upload</source>
        <translation>ロールバックしてアップロード(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Roll Back</source>
        <translation>ロールバック(&amp;R)</translation>
    </message>
    <message>
        <source>Nothing Was Uploaded</source>
        <translation>何もアップロードされませんでした</translation>
    </message>
    <message>
        <source>Uploaded %1.</source>
        <translation>%1 をアップロードしました。</translation>
    </message>
</context>
<context>
    <name>kiln::WelcomePage</name>
    <message>
        <source>Your game&apos;s content, built for every platform.</source>
        <translation>ゲームのコンテンツを、すべてのプラットフォームへ。</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近使ったプロジェクト</translation>
    </message>
    <message>
        <source>Remove from This List</source>
        <translation>この一覧から削除</translation>
    </message>
    <message>
        <source>Or drop a folder of art, or a project, anywhere in this window.</source>
        <translation>または、アセットのフォルダーかプロジェクトを、このウィンドウのどこかにドロップしてください。</translation>
    </message>
</context>
<context>
    <name>kiln::Workbench</name>
    <message>
        <source>Tool Bar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>&amp;Arrange Panels</source>
        <translation>パネルを配置(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
</context>
<context>
    <name>kiln::sizes::BudgetDialog</name>
    <message>
        <source>Set a Budget</source>
        <translation>バジェットを設定</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Only on %1</source>
        <translation>%1 のみ(&amp;O)</translation>
    </message>
    <message>
        <source>A package that is over its budget is not published. Leave the size empty for no budget.</source>
        <translation>バジェットを超えたパッケージは公開されません。バジェットをなくすには、サイズを空欄にしてください。</translation>
    </message>
    <message>
        <source>%1, now %2</source>
        <translation>%1 (現在 %2)</translation>
    </message>
    <message>
        <source>Such as 20 MB</source>
        <translation>例: 20 MB</translation>
    </message>
    <message>
        <source>&amp;Package</source>
        <translation>パッケージ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;At most</source>
        <translation>上限(&amp;A)</translation>
    </message>
    <message>
        <source>Set the Budget of %1</source>
        <translation>%1 のバジェットを設定</translation>
    </message>
    <message>
        <source>The budget is saved in publish.json.</source>
        <translation>バジェットを publish.json に保存しました。</translation>
    </message>
</context>
<context>
    <name>kiln::sizes::PackageViewer</name>
    <message>
        <source>Open Package</source>
        <translation>パッケージを開く</translation>
    </message>
    <message>
        <source>Packages (*.package);;All files (*)</source>
        <translation>パッケージ (*.package);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Reading the package…</source>
        <translation>パッケージを読み込み中…</translation>
    </message>
    <message>
        <source>Intact, by SHA-256.</source>
        <translation>SHA-256 で検証済みです。</translation>
    </message>
    <message>
        <source>It has no SHA-256 to check it by.</source>
        <translation>検証に使える SHA-256 がありません。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Extract &amp;Selected…</source>
        <translation>選択項目を展開(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Extract All…</source>
        <translation>すべて展開(&amp;E)…</translation>
    </message>
    <message>
        <source>Filter by name, type or file</source>
        <translation>名前、種類、ファイルで絞り込む</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Resources in the package</source>
        <translation>パッケージ内のリソース</translation>
    </message>
    <message>
        <source>Cannot open the package</source>
        <translation>パッケージを開けません</translation>
    </message>
    <message>
        <source>Resources: %L1</source>
        <translation>リソース: %L1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>検証中…</translation>
    </message>
    <message>
        <source>Extract Into</source>
        <translation>展開先</translation>
    </message>
    <message>
        <source>Extracting…</source>
        <translation>展開中…</translation>
    </message>
    <message>
        <source>Files extracted: %L1</source>
        <translation>展開したファイル: %L1</translation>
    </message>
    <message>
        <source>Cannot Extract the Package</source>
        <translation>パッケージを展開できません</translation>
    </message>
</context>
<context>
    <name>kiln::sizes::PackedModel</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
</context>
<context>
    <name>kiln::sizes::SizeModel</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>増減</translation>
    </message>
</context>
<context>
    <name>kiln::sizes::SizesWindow</name>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>増減</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Nothing in the project uses these. A game may still load them by name.</source>
        <translation>プロジェクト内では使われていません。ただし、ゲームが名前で読み込んでいる可能性があります。</translation>
    </message>
    <message>
        <source>Show in &amp;Project</source>
        <translation>プロジェクトで表示(&amp;P)</translation>
    </message>
    <message>
        <source>Cannot Export the Report</source>
        <translation>レポートをエクスポートできません</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 を書き込みました</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Weighing the packages…</source>
        <translation>パッケージのサイズを計測中…</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>P&amp;latform</source>
        <translation>プラットフォーム(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>分類(&amp;A)</translation>
    </message>
    <message>
        <source>By folder</source>
        <translation>フォルダー別</translation>
    </message>
    <message>
        <source>By package</source>
        <translation>パッケージ別</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>種類別</translation>
    </message>
    <message>
        <source>Growth &amp;since</source>
        <translation>比較対象(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>No duplicates</source>
        <translation>重複なし</translation>
    </message>
    <message>
        <source>No two resources have the same bytes.</source>
        <translation>内容が同一のリソースはありません。</translation>
    </message>
    <message>
        <source>Sizes of %1</source>
        <translation>%1 のサイズ</translation>
    </message>
    <message>
        <source>Nothing to weigh</source>
        <translation>計測するものがありません</translation>
    </message>
    <message>
        <source>Nothing is built for %1</source>
        <translation>%1 向けには何もビルドされていません</translation>
    </message>
    <message>
        <source>Build the project, and its sizes show here.</source>
        <translation>プロジェクトをビルドすると、ここにサイズが表示されます。</translation>
    </message>
    <message>
        <source>Version %1 of %2, %3</source>
        <translation>%2 のバージョン %1、%3</translation>
    </message>
    <message>
        <source>Nothing is published</source>
        <translation>何も公開されていません</translation>
    </message>
    <message>
        <source>No version</source>
        <translation>バージョンなし</translation>
    </message>
    <message>
        <source>No growth</source>
        <translation>増減なし</translation>
    </message>
    <message>
        <source>Every resource is as large as in %1.</source>
        <translation>すべてのリソースが %1 と同じサイズです。</translation>
    </message>
    <message>
        <source>Nothing to compare with</source>
        <translation>比較対象がありません</translation>
    </message>
    <message>
        <source>Publish a version, and choose it above.</source>
        <translation>バージョンを公開してから、上で選択してください。</translation>
    </message>
    <message>
        <source>The uses cannot be read</source>
        <translation>使用箇所を読み取れません</translation>
    </message>
    <message>
        <source>Looking for uses…</source>
        <translation>使用箇所を検索中…</translation>
    </message>
    <message>
        <source>Everything is used</source>
        <translation>すべて使用されています</translation>
    </message>
    <message>
        <source>Some file refers to each resource.</source>
        <translation>どのリソースも、いずれかのファイルから参照されています。</translation>
    </message>
    <message>
        <source>Export the Size Report</source>
        <translation>サイズレポートをエクスポート</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Web ページ (*.html)</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>スプレッドシート (*.csv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>An atlas, a model or a sheet holds each of these too. A game needs them alone only if it loads them by name.</source>
        <translation>これらはいずれもアトラス、モデル、シートにも含まれています。単体で必要なのは、ゲームが名前で読み込む場合だけです。</translation>
    </message>
    <message>
        <source>Set a &amp;Budget…</source>
        <translation>バジェットを設定(&amp;B)…</translation>
    </message>
    <message>
        <source>No copies</source>
        <translation>コピーなし</translation>
    </message>
    <message>
        <source>No image ships both alone and inside another resource.</source>
        <translation>単体と別のリソース内の両方で同梱されている画像はありません。</translation>
    </message>
    <message>
        <source>Keeps them out of the packages, on every platform where they are copies. Undo brings them back.</source>
        <translation>コピーになっているすべてのプラットフォームで、これらをパッケージから除外します。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>S&amp;top Shipping These, and Save %1</source>
        <translation>これらの同梱を停止して %1 を節約(&amp;T)</translation>
    </message>
    <message>
        <source>Stop Shipping Copies</source>
        <translation>コピーの同梱を停止</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) will no longer ship alone.</source>
        <translation>
            <numerusform>%n 個の画像が単体では同梱されなくなります。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kiln::sizes::TreemapView</name>
    <message>
        <source>Treemap</source>
        <translation>ツリーマップ</translation>
    </message>
    <message>
        <source>Arrow keys choose a tile, Enter opens it, and Backspace goes up.</source>
        <translation>矢印キーでタイルを選択し、Enter で開き、Backspace で上の階層に戻ります。</translation>
    </message>
    <message>
        <source>%L1 smaller</source>
        <translation>より小さい %L1 件</translation>
    </message>
    <message>
        <source>Grew</source>
        <translation>増加</translation>
    </message>
    <message>
        <source>Shrank</source>
        <translation>減少</translation>
    </message>
</context>
</TS>
