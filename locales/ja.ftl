# Forkcast in Japanese. It is model-written. en.ftl has the notes for translators.

language-name = 日本語

## The first screen

first-question = どこで食べる？
first-pitch = 500件で4.6と、75件で4.7ならどっち？マップをスクロールするだけで一番の店がわかります。
first-add-pictures = スクショや画面録画を追加
first-record-tab = マップのタブを録画
first-opening = リストを開いています…
first-quick-label = 店を入力または貼り付け
first-quick-hint = 入力例：一休 4.8 23
first-add = 追加
first-stopped = Forkcastが停止しました
first-reload = 再読み込み

## The rest of the page's frame

waiting = 受け付けました。起動したら読み取ります。
stopped-advice = 再読み込みすればリストは戻ります。初めての場合は電波を確認してください。iPhoneではiOS 16.4以降が必要です。
no-webassembly = このブラウザではWebAssemblyが無効のため、Forkcastを使えません。iPhoneやMacではロックダウンモードが原因です。アドレスバーのメニューの「Webサイトの設定」で、このサイトだけオフにしてください。
update-ready = 新しいバージョンがあります。リストはそのまま残ります。
update = 更新
offline-none = オフラインではまだ使えません。
offline-page = オフラインで使えます。テキスト・画像・ファイルの読み取り機能はダウンロード中です。
offline-all = オフラインで使えます。
privacy = リストはこの端末と、あなたが送ったリンクの中だけにあります。写真は送信されません。
paste = 貼り付け
or-copy-list = マップの一覧をコピーして、ここに貼り付けてもOKです。
recording-tab = マップの一覧をゆっくりスクロールしてから停止してください。
stop-recording = 停止して読み取る
screens = 画面
screen-pick = おすすめ
screen-models = モデル
screen-lists = リスト
app-title = Forkcast：どこで食べる？
tab-title = { $list } · Forkcast

## Joining things

sentences = { $first }{ $second }
more-names = ほか{ $count }件
quoted = 「{ $text }」
percent = { $number }%

## Buttons

more = その他
close = 閉じる
dismiss = 通知を閉じる
cancel = キャンセル
clear = 消去
retry = 再試行
edit = 編集
done = 完了
next = 次へ
undo = 元に戻す
redo = やり直す
delete = 削除
keep-both = 両方残す
add-to-earlier = そちらに追加
new-list-instead = 新しいリストにする
show-more = さらに{ $count }件表示
show-more-of = 残り{ $total }件のうち{ $count }件を表示

## The menu and Settings

new-list = 新しいリスト
copy-list = コピーを作成
import = ファイルを読み込む
export = CSVを書き出す
settings = 設定
help = ヘルプ
about = このアプリについて
language = 言語
language-automatic = ブラウザと同じ
language-not-saved = 端末のストレージがいっぱいか使用できないため、言語を変更できませんでした。
list-site = このリストの評価元
maps-app = 「行く」で開くアプリ
google-maps = Googleマップ
apple-maps = Appleマップ

## The start screen and Help

how = 使い方
open-maps = マップを開く
restaurants = レストラン
see-example = 例を見る
or-type = 手で入力する
help-title = スクロール1回で30軒
help-search-phone = Googleマップでレストランを検索し、結果の一覧を引き上げます。
help-record-ios = コントロールセンターを開き、「画面収録」（二重丸）をタップします。見当たらなければ＋で追加します。
help-record-android = 画面の上から2回スワイプし、「スクリーンレコード」をタップします。見当たらなければ鉛筆アイコンで追加します。
help-scroll = 一覧を15秒ほどスクロールして、録画を止めます。
help-choose = ここに戻って「{ first-add-pictures }」をタップし、録画を選びます。
help-search-laptop = 別のタブでGoogleマップを開き、レストランを検索します。
help-record-laptop = ここに戻って「{ first-record-tab }」をクリックし、そのタブを選びます。
help-copy-laptop = 結果の一覧を選択してコピーし、ここに貼り付けることもできます。
help-other-ways = スクリーンショット（一度に30枚まで）、貼り付けた一覧、表計算ファイル、「一休 4.8 23」のような入力も使えます。
about-forecast = Forkcastは食べる店を選ぶアプリです。各店が来年どう評価されるかを予測するので、数件の絶賛より数百件の高評価を重く見ます。
about-picks = 「本命」は一番はずれにくい店です。「大穴」は星がより多く、本命以上の可能性がある店です。
about-privacy = サーバー、アカウント、トラッキングはありません。リストはこの端末と、あなたが送ったリンクの中だけにあります。店の写真は店を削除するまで端末に保存され、送信されません。スクリーンショットや録画は保存しません。

## Days, meals and hours

when = いつ
now = 今
date-and-time = 日時
town = 地名（経路用）
title = タイトル
yesterday = 昨日
today = 今日
tomorrow = 明日
day-and-time = { $day } { $time }
time-on-weekday = { $weekday }曜{ $time }
breakfast = 朝食
lunch = ランチ
dinner = ディナー
most-closed = 今はほとんどの店が営業時間外のようです。
most-closing = ほとんどの店が営業時間外か、閉店間際のようです。
plan-for-today = { $time }で探す
plan-for-tomorrow = 明日の{ $time }で探す
status = 営業状況
status-unknown = 不明
status-open = 営業中
status-closes-soon = まもなく閉店
status-closed = 営業時間外
status-gone = 休業・閉業
hours-probably-open = おそらく営業中
hours-probably-closed = おそらく営業時間外
hours-until = { $time }まで営業
hours-opens = { $time }に開店
hours-closed-until = { $time }まで営業時間外
hours-closed-from = { $time }で営業終了
hours-closes-too-soon = { $time }閉店で間に合いません
hours-probably-until = おそらく{ $time }まで営業
hours-probably-closed-until = おそらく{ $time }まで営業時間外
hours-probably-closes = おそらく{ $time }に閉店
hours-may-be-closed = 営業時間外かも

## A place

unnamed-place = 店{ $letter }
namesake = { $name }（{ $detail }）
rating = { $stars }★ ({ $reviews })
rating-on-site = { $stars }★ ({ $reviews }) { $site }
reviews = ({ $count })
reviews-on-site = ({ $count }、{ $site })
about-time = 約{ $time }
minutes = { $minutes }分
hours-and-minutes = { $hours }時間{ $minutes }分
detour = 寄り道 +{ $time }
quick-detour = 少しの寄り道
ad = 広告
expect = 実力は{ $stars }前後の見込み
expect-on-googles-scale = Google換算で{ $stars }前後の見込み
needs-rating = 評価が未入力
needs-stars = 星が未入力
needs-reviews = クチコミ数が未入力
needs-any-reviews = クチコミはまだありません
needs-correcting = 評価の修正が必要です
guessed = 推測した数値があります
guess-decimal-point = 推測：星に小数点がありませんでした。確認してください。
guess-reviews = 推測：ラベルのない数値をクチコミ数とみなしました。確認してください。
guess-columns = 推測：列の見出しを判別できませんでした。数値を確認してください。
guess-star-counts = 推測：星ごとの件数から計算しました。
star-counts-total = 星ごとの件数は未使用です（合計が{ $total }のため）。
star-counts-mean = 星ごとの件数は未使用です（平均が{ $stars }のため）。
go = 行く
go-to = { $name }へ行く
go-to-with-drive = 行く、{ $drive }、{ $name }
photos-and-menu = 写真とメニュー
find-in-maps = マップで探す
give-name = 店名を入力
go-with = { $app }で行く
heart = { $name }にハート
heart-with-count = { $name }にハート、現在{ $count }個
details-of = { $name }の詳細
rule-out = 候補から外す
bring-back = 候補に戻す
split = 別々の店として分ける
card-clipping = 読み取った画像の該当部分

## The form

places = 店
field-name = 店名
field-stars = 星
field-reviews = 件数
field-minutes = 所要時間（分）
field-detour = 寄り道（分）
field-distance = 距離
field-pin = 位置
field-star-count = { $stars }★
field-price = 価格帯
field-kind = ジャンル
field-address = 住所
field-description = 説明
field-other-ratings = ほかの評価
field-of = { $place }の{ $field }
distance-hint = 5 km、800 m
rated-on = 評価元
another-site = その他のサイト
star-counts = 星ごとの件数
bad-stars = 星は1〜5で入力します（例：4.6）。
bad-reviews = 件数は整数で入力します（例：500）。
bad-decimal-reviews = 件数は整数で入力します。1.2万なら12000です。
bad-minutes = 分は数字で入力します（例：12）。
bad-distance = 距離は「5 km」「800 m」のように入力します。
bad-bayes-mean = Cは1〜5です。
bad-bayes-weight = mは0以上の数です。
bad-dial = Mは0.01〜50です。

## The answer

the-answer = おすすめの店
safe-pick = 本命
lucky-pick = 大穴
safe-pick-of = { $count }軒中の本命
best-of = { $count }軒中のベスト
locked-in = 決定
group-pick = みんなの一番
tied-vote = 同票
same-place = 同じ店
not-this-one = ほかの店
why = 理由
no-pick = おすすめはまだありません
no-pick-advice = 店の星とクチコミ数を入力してください。
nothing-left = 候補がありません
nothing-left-filtered = この条件に合う評価つきの店はありません。
nothing-left-ruled-out = 評価のある店はすべて除外済みか休業中です。候補に戻すか、店を追加してください。
locked = この店に決まりました。
locked-ruled-out = 決定済みですが、候補から外した人がいます。
locked-ruled-out-by = 決定済みですが、{ $people }が候補から外しています。
locked-ruled-out-by-you = 決定済みですが、あなたは候補から外しています。
locked-filtered = 決定済みですが、絞り込み条件に合いません。
locked-closed = 決定済みですが、到着時は営業時間外かもしれません。
locked-behind = 決定済みですが、おそらく通り過ぎています。
locked-gone = 決定済みですが、休業または閉業しています。
winner-probably-closed = { $name }が一番ですが、おそらく営業時間外です。
winner-behind = { $name }が一番ですが、おそらく通り過ぎています。
winner-closed = { $name }が一番ですが、営業時間外です。
winner-gone = { $name }が一番ですが、休業または閉業しています。
winner-closed-until = { $name }が一番ですが、開店は{ $time }です。
winner-closes = { $name }が一番ですが、{ $time }で閉店です。
winner-probably-closed-until = { $name }が一番ですが、開店はおそらく{ $time }です。
winner-probably-closes = { $name }が一番ですが、おそらく{ $time }で閉店です。
winner-may-be-closed = { $name }が一番ですが、営業時間外かもしれません。
winner-not-meal = { $name }が一番ですが、食事向きの店ではありません。
winner-not-coffee = { $name }が一番ですが、コーヒー向きの店ではありません。
winner-not-sweet = { $name }が一番ですが、スイーツの店ではありません。
winner-not-drinks = { $name }が一番ですが、お酒を飲む店ではありません。
winner-too-far = { $name }が一番ですが、{ $time }かかります。
all-closing = 候補の店はすべて営業時間外か、閉店までに食事が間に合いません。
all-left-closed = 残りの店はすべて営業時間外です。後で行くならここです。
all-other-occasion = 目的にぴったりの店はありません。その中ではここが一番です。
all-behind = おそらくすべて通り過ぎています。ここは比較的近い店です。
all-closed = すべて営業時間外です。後で行くならここです。
all-may-be-closed = すべて営業時間外かもしれません。ここは開いている見込みが比較的高い店です。
lead-guessed = 推測した数値があります。「編集」で確認してください。
few-reviews = クチコミが{ $count }件だけなので、賭けになります。
closing = { $time }閉店です。お早めに。
probably-closing = おそらく{ $time }閉店です。お早めに。
opening = { $time }開店なので、少し待ちます。
probably-opening = おそらく{ $time }開店なので、少し待ちます。
toss-up =
    { $count ->
       *[other] { $names }と互角です。行きやすい店をどうぞ。
    }
toss-up-closest =
    { $count ->
       *[other] { $names }と互角で、ここが一番近いです。
    }
toss-up-closest-known = { $names }と互角で、ここが一番近いようです。
shortcut = { $name }もほぼ同等で、{ $extra }早く着きます。
only-place = 評価のある店はまだ1軒です。比べる店を追加してください。
only-place-left = 残っている候補はここだけです。
best-here = この中の最高は{ $stars }です。
best-left = 残りの中の最高は{ $stars }です。
most-stars = 星が一番多い店です（クチコミ{ $count }件）。
most-stars-left = 残りの中で星が一番多い店です（クチコミ{ $count }件）。
most-stars-across-sites = サイトごとの評価の傾向を考慮すると、ここが一番です。
best-proven = 星がもっと多い店は、ここよりクチコミが少なめです。
best-proven-across-sites = 評価がもっと高い店は、ここよりクチコミが少なめです。
spoken-locked = 決定：{ $name }。
spoken-group = みんなの希望は{ $name }です。
spoken-picks = 本命：{ $safe }。大穴：{ $lucky }。
spoken-picks-in-toss-up = 本命：{ $safe }（互角の店あり）。大穴：{ $lucky }。
dissent =
    { $count ->
       *[other] { $models }モデルなら{ $name }を選びます。
    }

## The road

road = この先の道：待つとどの店に行けるか
road-eat = この時刻に{ $name }で食べる
road-wait = この時刻まで待って{ $name }へ
road-nothing-better = 上回る店なし
some-behind = { $count }軒はおそらく通り過ぎています。
not-moved = 移動していない

## Why? A "has-" sentence is followed by a "but-" sentence about the same place.

has-most-stars = 星が一番多いのは{ $name }です。
has-most-stars-left = 残りの中で星が一番多いのは{ $name }です。
has-most-stars-across-sites = サイトごとの傾向を考慮すると、評価が一番高いのは{ $name }です。
has-highest-forecast = 予測が一番高いのは{ $name }です。
but-further = ただし互角なので、近い店を選んでいます。
but-toss-up = ただしクチコミ数を考えると互角です。
but-could-fall = ただしクチコミが{ $count }件なので、大きく下がるおそれもあります。
but-unproven = ただしクチコミ{ $count }件では、本命以上とは見込めません。
but-outclassed = ただし{ $name }は星もクチコミ数も同等以上です。
but-outclassed-across-sites = ただし{ $name }は評価もクチコミ数も同等以上です。
but-no-more-stars = ただし大穴は、本命より星が多い店から選びます。
but-no-more-stars-across-sites = ただし大穴は、本命より評価が高い店から選びます。
but-outside-toss-up = ただし互角の店の中から、一番近い店を選んでいます。
why-rises = 低い評価は上がる傾向があるため、{ $name }の予測は今の星より高めです。
why-lucky = 大穴は{ $name }です。本命より星が多く、本命以上の可能性があります。
why-lucky-across-sites = 大穴は{ $name }です。本命より評価が高く、本命以上の可能性があります。
why-lucky-fades = これほど高い評価はたいてい下がるため、予測の幅は今の星を下回ります。
why-further-for-stars = { $name }は{ $other }より{ $extra }遠いものの、星は約{ $stars }高い見込みです。
why-further-for-safety = { $name }は{ $other }より{ $extra }遠いものの、より確実です。
why-further = { $name }は{ $other }より{ $extra }遠くにあります。
what-if-either = { $name }は、星が{ $stars }になるか、{ $now }のままクチコミが{ $count }件になれば本命になります。
what-if-stars = { $name }は、星が{ $stars }になれば本命になります。{ $now }のままでは、クチコミが増えても届きません。
what-if-reviews = { $name }は、{ $now }のままクチコミが{ $count }件になれば本命になります。星が増えるだけでは届きません。
what-if-neither = 次点は{ $name }ですが、星かクチコミの一方が増えるだけでは逆転しません。
chart-title = 来年の評価の予測
chart-now = 今の星
chart-expected = 予測
chart-range = 予測の幅
chart-best = 1位率
chart-chance = 1位になる確率{ $chance }
chart-row = 今の星は{ $now }、予測は{ $expected }、おそらく{ $low }から{ $high }の間
mixed-sites = 複数のサイトの評価が混在しているため、Googleの基準に換算しています。

## The shortlist and its filters

shortlist = ほかの店（おすすめ順）
passed-over = 対象外 { $count }軒
rank-closed = 営業時間外の店も含める
filter-detour = 寄り道
filter-price = 予算
filter-distance = 所要時間
filter-food = ジャンル
filter-price-question = 1人あたりの予算は？
filter-distance-question = どこまで行きますか？
filter-food-question = 何を食べたいですか？
filter-occasion-question = 目的は？
filter-detour-question = どのくらい寄り道できますか？
filter-within = { $time }以内
filter-detour-up-to = 寄り道{ $time }まで
occasion-meal = 食事
occasion-coffee = カフェ
occasion-sweet = スイーツ
occasion-drinks = お酒
vegetarian = ベジタリアン
filter-up-to = { $price }まで
filter-not = { $kind }以外
filter-kinds-chosen = { $count }ジャンル
filter-kinds-left-out = { $count }ジャンルを除外
filter-leave-out = { $kind }を除外
filter-any = 指定なし
filter-clear = 条件をクリア
over-price = 予算オーバー
too-far = 遠すぎます
other-food = 選んだジャンル以外
detour-too-long = 寄り道が長すぎます
not-a-meal = 食事向きではありません
other-occasion = 目的に合いません
behind = おそらく通過済み

## Deciding together

invitation = 友だちからForkcastのリストが届きました。ハートで投票して、送り返しましょう。
can-lock = まとまったら決定しましょう。
is-locked = 投票は終了しました。
lock = ここに決定
unlock = 決定を解除
your-name = あなたの名前
send-vote = 投票を送る
friends = 友だち{ $count }人
wanted-by = { $people }が希望
also-wanted-by = { $people }も希望
ruled-out = 除外済み
ruled-out-by = { $people }が除外
ruled-out-by-you = あなたが除外
ruled-out-by-you-too = あなたと{ $people }が除外
group-wants-this = { $voters }人中{ $hearts }人がここを希望。
group-wants = { $voters }人中{ $hearts }人が{ $name }を希望。
group-tie-with = { $names }とハート{ $hearts }個で同票です。
group-tie-between = { $names }がハート{ $hearts }個で同票です。
group-voted = 投票した人：{ $people }。
group-voted-with-you = あなたと{ $people }が投票しました。
safe-pick-is = 本命：{ $name }。

## Send

send = 送る
link = リンク
copy = コピー
qr-code = QRコード
qr-picture = リンクのQRコード
qr-too-long = QRコードに収まりません。リンクを送るか、リストを減らしてください。
sent-title = { $town_or_day }の{ $meal }
sent-place = { $name }、{ $rating }
sent-pick = { $list }：{ $place }。
sent-best-of = { $list }：{ $place }、{ $count }軒中のベスト。
sent-locked = { $list }：{ $place }、ここに決定。
sent-tied = { $list }：{ $place }、同票の店あり。
sent-group = { $list }：{ $place }。{ $voters }人中{ $hearts }人が希望。
sent-closed = 今は営業時間外。
sent-closing = 閉店に間に合いません。
sent-may-be-closed = 営業時間外かも。
sent-lucky = 大穴：{ $name }。
sent-invitation = ほかの店がよければハートで投票してね：
sent-going = { $name }に決まりました。
sent-going-to-address = { $name }（{ $address }）に決まりました。
sent-i-want = 私は{ $wanted }がいいです。
sent-i-rule-out = 私は{ $unwanted }はパスです。
sent-i-want-and-not = 私は{ $wanted }がよくて、{ $unwanted }はパスです。
sent-wants = { $person }は{ $wanted }を希望。
sent-rules-out = { $person }は{ $unwanted }をパス。
sent-wants-and-not = { $person }は{ $wanted }を希望、{ $unwanted }はパス。
send-advice-locked = 行き先がわかるように、みんなに送りましょう。
send-advice-vote = グループに送り返してください。相手が開くと投票が反映されます。
send-advice-list = 友だちがハートで投票してリンクを送り返します。それを開くと票が集計されます。
send-advice-trip = このリンクをスマホで開いておけば、圏外でもすべてのリストを見られます。
names-stay = { $count }軒の店名は画像のため送信されません。タップすると入力できます。
left-out-details = { $count }軒の詳細はリンクに収まりませんでした。
left-out-places = リンクにはリストの一部だけが入っています。{ $count }軒は収まりませんでした。

## Lists

example-title = サンプル
list-title = { $meal } · { $town_or_day }
save-warning = 保存できません。ストレージがいっぱいか使用できません。古いリストを削除するか、リンクを自分に送ってください。
no-lists = 作成したリストや開いたリストはここに保存されます。日時を設定すると、旅の予定になります。
trip = 旅の予定
other-lists = その他のリスト
next-stop = 次の予定
next-stop-mark = 次
from-friend = 友だちから
from-friend-for = { $when }・友だちから
meal-passed = この予定は過ぎています。
go-on-to = 次の予定：{ $list }
eat-now = 今から探す
place-count = { $count }軒
choose-lists = 送るリストを選ぶ
tick-lists = 12件まで選んで、1つのリンクで送れます。
more-lists = さらに表示
send-stops = 予定{ $count }件を送る
send-next-stops = 次の予定{ $count }件を送る
send-lists = リスト{ $count }件を送る
tick-list = { $list }を選択
rename-list = { $list }の名前を変更
delete-list = { $list }を削除

## What the user has just done

did-edit = { $name }を編集しました。
did-delete = { $name }を削除しました。
did-split = 別々の店にしました。
did-rule-out = { $name }を候補から外しました。
did-bring-back = { $name }を候補に戻しました。
did-heart = { $name }のハートを変更しました。
did-lock = { $name }に決定しました。
did-lock-advice = リストを送ってみんなに知らせましょう。
did-unlock = 決定を解除しました。
did-read = { $count }軒を読み取りました。
did-change-details = リストの設定を変更しました。
did-filter = 条件を変更しました。
did-merge = リンクの内容を反映しました。
did-start-list = 新しいリストを作成しました。
did-copy-list = 自分用のコピーを開きました。
undone = 取り消し：{ $step }
copied = メッセージとリンクをコピーしました。
not-copied = コピーできませんでした。リンクを選択して手動でコピーしてください。
needs-name = 経路には店名が必要です。入力するか、マップで店を探してください。
meal-has-passed = その日時は過ぎています。当時営業していた店を表示しています。
damaged-list = 保存されたリストが壊れていて開けません。データはそのまま残しています。
no-export = 書き出せませんでした。電波を確認して、もう一度お試しください。
empty-share = 共有された内容が空でした。「追加」をタップして、ここからファイルを選んでください。
nothing-to-paste = 貼り付けられませんでした。画像かテキストをコピーし、貼り付けを許可してください。

## Reading places

reading = 読み取り中…
leftovers = 読み取れなかった行
reading-file = { $count }件中{ $number }件目を読み取り中…
reading-recording = { $seconds }秒中{ $read }秒まで読み取り、現在{ $count }軒…
ask-sheet = 店が載っているシートはどれですか？
ask-stars-column = 星の列はどれですか？
ask-reviews-column = クチコミ数の列はどれですか？
read-added = { $count }軒を追加しました。
read-updated = { $count }軒を更新しました。
read-likely = すでにリストにあると思われる{ $names }を更新しました。
read-unchanged = { $count }軒はすでにリストにあります。
read-probably-closed = { $count }軒はおそらく営業時間外です。
read-cancelled = キャンセルしました。{ $count }件のファイルは読み取っていません。
read-closed = { $count }軒は営業時間外です。
read-closing = { $count }軒は閉店に間に合いません。
read-incomplete = { $count }軒は数値が足りません。
read-guessed = { $count }軒は推測した数値の確認が必要です。
read-pictured-names = { $count }軒は店名を読み取れず、画像で表示しています。
read-bad-star-counts = 評価と矛盾する星ごとの件数は除きました。
read-into = 追加先は{ $list }です。
read-into-new = { $list }は別の食事用なので、新しいリストにしました。
read-unused-columns = 使わなかった列：{ $names }。
row-number = { $number }行目
not-read = 読み取れませんでした：{ $names }。{ $cause }
file-not-read = { $names }：{ $cause }

## What a link brought

link-opened = { $list }を開きました。
link-added-lists = { $count }件のリストを追加しました。「リスト」で見られます。
link-changed = { $list }：{ $changes }
link-nothing-new = { $names }：このリンクに新しい内容はありません。
link-joined = すでにリストにあると思われる{ $names }をまとめました。
change-locked = { $name }に決定しました。
change-unlocked = 決定が解除されました。
change-added = { $count }軒が追加されました。
change-edited = { $count }軒が編集されました。
change-late-hearts = 削除済みの{ $names }にハートが届きました。
change-deleted = { $names }が削除されました。
change-meal-now = 日時が「今」になりました。
change-meal = 日時が{ $when }になりました。
change-filters = 条件が変更されました。
change-details = 設定が変更されました。
change-hearted =
    { $who ->
        [you] あなたが{ $names }にハートをつけました。
        [unnamed] 友だちが{ $names }にハートをつけました。
       *[named] { $person }が{ $names }にハートをつけました。
    }
change-unhearted =
    { $who ->
        [you] あなたが{ $names }のハートを取り消しました。
        [unnamed] 友だちが{ $names }のハートを取り消しました。
       *[named] { $person }が{ $names }のハートを取り消しました。
    }
change-ruled-out =
    { $who ->
        [you] あなたが{ $names }を候補から外しました。
        [unnamed] 友だちが{ $names }を候補から外しました。
       *[named] { $person }が{ $names }を候補から外しました。
    }
change-brought-back = { $names }が候補に戻りました。

## What went wrong, and what to do about it

limit-places = 店が多すぎます。1つのリストは5,000軒までです。
limit-input = 大きすぎます。一度に10 MBまでです。
limit-unpacked = ブックが大きすぎます。展開後100 MBまでです。
limit-text = 長すぎます。店名や各項目は200文字までです。
limit-reviews = クチコミ数が多すぎます。1軒あたり1億件までです。
limit-json = JSONの階層が深すぎます。32階層までです。
limit-lists = リストが多すぎます。1つのリンクは12件までです。
limit-people = 人数が多すぎます。1つのリストに投票できるのは20人までです。
limit-pictures = 画像や録画が多すぎます。一度に30件までです。
limit-picture-size = 画像が大きすぎます。25 MB、4,000万画素までです。短めに撮り直してください。
text-no-rating = 評価が見つかりません。「一休 4.8 23」のように店名・星・件数を入力してください。
text-out-of-range = 評価が星1〜5の範囲外です。
text-not-stars = パーセントや4点・10点満点の点数は、星1〜5の評価として使えません。
text-bad-count = クチコミ数が「1,234」「1.2万」のような整数ではありません。
text-ambiguous = 星と件数を区別できません。「4.0 5」のように星に小数点をつけてください。
text-separate-columns = 店名・評価・件数がばらばらで、確実に対応づけられません。1軒ずつコピーしてください。
text-stray-star-counts = 星ごとの件数は、店の下に5行すべて必要です。
text-short-link = このリンクには店名も評価もなく、短縮リンクは開けません。スクリーンショットを使ってください。
text-whole-numbers = 整数だけでは時刻や電話番号と区別できません。評価なら「4.0 90」のように星に小数点をつけてください。
text-under-place = この行は別の店の情報とみなしました。店であれば単独で追加してください。
table-unclear-columns = 列を判別できません。見出しを name、stars、reviews にしてください。
table-extra-cells = 見出しよりセルが多くあります。カンマを含むセルは引用符で囲んでください。
table-open-quote = 引用符が閉じられていません。
table-summary-row = 合計や平均の行は店として扱いません。
table-section-row = この行は見出しのようです。店であれば星と件数を追加してください。
table-hidden-row = この行はシートで非表示のため除きました。
file-broken-map = KMLまたはGPXの地図ファイルのようですが、壊れているか途中で切れています。
file-broken-json = JSONのようですが、壊れているか途中で切れています。
file-unknown = 画像・表計算・テキストのいずれでもありません。スクリーンショットかCSVをお試しください。
file-damaged-workbook = ブックが壊れているか保護されています。保存し直すか、セルを貼り付けてください。
file-unreadable = ファイルにアクセスできませんでした。選び直すか、コピーを保存して選んでください。
reader-missing = 読み取り機能を取得できませんでした。電波を確認して、もう一度お試しください。
reader-crashed = 読み取りが途中で止まりました。単独でもう一度お試しください。
link-damaged = リンクが壊れています。途中で切れたか書き換わったようです。もう一度送ってもらってください。
link-newer = 新しいバージョンのForkcastのリンクです。アプリを更新してから開き直してください。
picture-damaged = 画像が壊れているか、このブラウザでは開けない形式です。撮り直してください。
picture-no-rating = 画像に評価が見つかりません。星が見えるように結果の一覧を撮ってください。
picture-no-counts = クチコミ数が表示されていません。Googleマップにログインするか、アプリを使うと表示されます。
picture-percentages = パーセントで評価された店は、星と比べられないため除きました。
picture-small-text = 文字が小さすぎます。拡大するか、元のサイズの画像を使ってください。
picture-scrambled = このブラウザは追跡防止のため画像を加工しています。このサイトにcanvasデータを許可するか、別のブラウザを使ってください。
picture-faulty-arithmetic = テスト画像を正しく読めませんでした（iOS 16.4〜17.1の既知の不具合）。アップデートするか、テキストで貼り付けてください。
recording-no-rating = 録画に店が見つかりません。星が見える状態で一覧をスクロールするか、スクリーンショットを使ってください。
recording-damaged = 録画が壊れているか不完全です。録り直すか、スクリーンショットを使ってください。
recording-undecodable = このブラウザはその動画形式に対応していません。スクリーンショットか別のブラウザを使ってください。
recording-too-long = 録画が3分を超えています。短くするか、スクリーンショットを使ってください。
recording-too-large = 録画が1.5 GBを超えています。短くするか、スクリーンショットを使ってください。
recording-too-fast = 一部はスクロールが速すぎて読めませんでした。ゆっくり録り直すか、スクリーンショットを追加してください。
recording-ends-early = 録画が壊れているため、冒頭だけ読み取りました。残りはスクリーンショットを追加してください。
recording-file-changed = 読み取り中にファイルが変更されたため、抜けている店があるかもしれません。選び直してください。

## Models

screen-models-loading = モデルを読み込み中…
screen-models-missing = モデルを読み込めませんでした。電波状況を確認してください。
screen-models-retry = 再試行
models-mood =
    { $mood ->
       *[safe] 本命
        [lucky] 大穴
    }
models-no-places = お店を追加するか例を開くと、8つのモデルの評価がここに表示されます。
models-articles = 2つの記事
models-sources = ForecastはForkcast独自のモデルです。ほかの7つは「A Mathematician Walks into a Restaurant」と「How to Rank (Restaurants)」に基づき、サイトを問わず表示どおりの星を使います。最初の記事の2つのリストで試せます。
models-coffee-example = コーヒーの例
models-lunch-example = ランチの例
models-locked = モデルの評価にかかわらず、{ $name }に決定しています。
models-group = ハートが最も多い{ $name }がみんなの選択です。
models-group-tie = みんなの選択は{ $name }です（ハートは{ $others }と同数）。
models-verdict =
    { $mood ->
       *[safe] 評価で見ると、本命は{ $name }です。
        [lucky] 評価で見ると、大穴は{ $name }です。
    }
models-toss-up = { $others }とはほぼ互角です。
models-toss-up-closest = { $others }とほぼ互角で、その中で最も近いお店です。
models-forecast-first = Forecastの1位は{ $name }です。
models-favour-reviews =
    { $count ->
       *[other] { $models }はクチコミがもっと多いお店を選びます。
    }
models-favour-stars =
    { $count ->
       *[other] { $models }は星がもっと高いお店を選びます。
    }
models-favour-unknown =
    { $count ->
       *[other] { $models }は情報がもっと少ないお店を選びます。
    }
models-none-differ = ほかの7つのモデルにも、{ $name }より上位のお店はありません。
models-out = 候補外のため順位に含まれないお店
models-out-ruled-out = 除外済み：{ $names }
models-out-filtered = 絞り込みの対象外：{ $names }
models-out-gone = 閉業・休業中：{ $names }
models-out-closed = 到着時に営業時間外、またはその見込み：{ $names }
models-out-occasion = このリストの目的と違うお店：{ $names }
models-out-behind = 通り過ぎた可能性が高いお店：{ $names }
models-out-far = 遠すぎるお店：{ $names }
models-out-unrated = 星またはクチコミ数がないお店：{ $names }
models-map-title = モデルの判断が分かれるところ
models-map-guide = 各モデルの線より上にお店を加えると、そのモデルの1位になります。丸で囲まれた点をドラッグして試せます。
models-reviews-axis = クチコミ数
models-map-key = グラフ上のお店
models-some-lettered = すべてのお店を点で示しています。各モデルの1位とForecastの上位、計{ $count }軒には、余白があれば記号を付けています。
models-trial = { $stars }★・クチコミ{ $count }件
models-rating-spoken = 星{ $stars }、クチコミ{ $count }件
models-trial-keys = お試しのお店。上下キーで星、左右キーでクチコミ数を変更します。
models-picked-by-none =
    { $mood ->
       *[safe] 本命に選ぶモデルはありません。
        [lucky] 大穴に選ぶモデルはありません。
    }
models-picked-by-all =
    { $mood ->
       *[safe] すべてのモデルが本命に選びます。
        [lucky] すべてのモデルが大穴に選びます。
    }
models-picked-by =
    { $mood ->
       *[safe] { $models }が本命に選びます。
        [lucky] { $models }が大穴に選びます。
    }
models-picks-it = 選びます
models-ties-it = 同点です
models-needs-either = { $stars }★か{ $count }件が必要
models-needs-stars = { $stars }★が必要
models-needs-reviews = { $count }件が必要
models-needs-stars-or-fewer = { $stars }★か、{ $count }件まで減れば1位
models-needs-fewer = { $count }件まで減れば1位
models-needs-both = 星も件数も足りません
models-needs-stars-and-fewer = 星がより高く、件数が少なければ1位
models-out-of-reach = 今の1位は抜けません
models-line = { $model }の線は、{ $start }から{ $middle }を通り、{ $end }で終わります。
models-no-line = このグラフに{ $model }の線はありません。
models-left-card = 左のカード
models-right-card = 右のカード
models-details = 詳細
models-details-and-sliders = 詳細・調整
models-weakness = 弱点：
models-track-record = 実績：
models-forecast-belief = 少ないクチコミは当てにならず、件数とともに信頼度が上がります。有名店でも1年たてば変わります。
models-forecast-weakness = 米国のデータに基づいており、クチコミの少ない低評価店を平均的とみなします。
models-bote-belief = ざっくり計算。良い店には人が集まるので、星だけでなく客の多さも評価します。
models-bote-weakness = 件数そのものを評価するため、並の繁盛店が静かな名店に勝つことがあります。
models-ebs-belief = 経験ベイズによる縮小推定。クチコミで差が示されるまで、同じリストのお店は同程度とみなします。
models-ebs-weakness = リストの平均に強く引き寄せるため、スコアにほとんど差が出ません。
models-average-belief = 評価した人がどれだけ少なくても、星をそのまま信じます。
models-average-weakness = 星5のクチコミ1件が、平均4.9の1,000件に勝ってしまいます。
models-bound-belief = 95%信頼区間の端でお店を評価します。
models-bound-weakness = お店は変化しないと仮定し、新しいお店の上限はどれも星5になります。
models-bayes-belief = どのお店もリストの平均から出発し、クチコミが増えるごとに自分の評価に近づきます。
models-bayes-weakness = 事前分布をリストから取るため、2軒の比較では必ず星の高いほうが勝ちます。
models-beta-belief = 各クチコミを星1か星5のコイントスとみなし、5または95パーセンタイルで評価します。
models-beta-weakness = 人気店については自信過剰で、新しいお店は最悪と最高が同じ確率だとみなします。
models-dirichlet-belief = 評価のばらつきを重視します。賛否が分かれるお店は、評価がそろったお店より不確かです。
models-dirichlet-weakness = 星ごとの件数が必要ですが、マップからはコピーできません。
models-other-site = このサイトの過去データがないため、Forecastは各店をこのリストの平均に近づけて評価します。
models-other-site-guessed = 過去データのないサイトについては、このリスト内のお店からの推測です。
models-estimated-counts = { $count }軒については、星ごとの件数は推定値です。
models-bell-curve = 正規分布（標準偏差1・2・3以内に68%・95%・99.7%）を仮定しています。このリストでは{ $shares }です。
models-odds-bradley-terry = ブラッドリー・テリーの勝率
models-odds-next-year = 来年の平均で上回る確率
models-odds-true-average = 真の平均で上回る確率
models-odds-alone = { $odds }。
models-odds-for = { $odds }：{ $winner }が{ $chance }。
models-odds-flat = 星の尺度では、差にかかわらず50%前後になります。
models-row-over-column = { $odds }（行が列に勝つ確率）
models-tie = 同点
models-tie-between = { $winner }と{ $rival }
models-versus = { $first }対{ $second }
models-cases-of =
    { $mood ->
       *[safe] { $winner }と{ $rival }の最悪の場合
        [lucky] { $winner }と{ $rival }の最良の場合
    }
models-over = { $winner }が{ $rival }に勝つ
models-tied-with = ほか{ $count }軒と同点
models-in-detail = { $model }の詳細
models-head-to-head = { $model }の直接対決
models-its-pick =
    { $mood ->
       *[safe] 本命
        [lucky] 大穴
    }
models-dial-safe = M（本命）
models-dial-lucky = M（大穴）
models-dial-mean = C（事前の星）
models-dial-weight = m（事前の件数）
models-slider = { $setting }：スライダー
models-bote-effect = Mが大きいほど、客の多さより星を重視します。
models-ebs-effect = Mが大きいほど、各店はリストの平均に強く引き寄せられます。
models-bayes-effect = どのお店も、星Cのクチコミm件から出発します。
models-reset = リセット
models-changed = 変更済み：{ $settings }
models-closer-look = 詳しく見るお店
models-find-place = 店名で探す
models-menu-is-cut = すべてはメニューに収まりません。ほかのお店は店名の一部を入力して探してください。
models-no-match = 一致する店名はありません。
models-curve = クチコミ数ごとのスコア
models-today = 現在
models-curve-spoken = クチコミ1件で{ $first }、現在の{ $today }件で{ $score }、{ $most }件で{ $last }
models-records-title = 各モデルの実績
models-records-summary = 選ぶだけなら単純なルールもForecastと同程度ですが、確率が最も正確なのはForecastです。
models-model = モデル
models-model-and-pick = モデルと今回の1位
models-picks-heading = 本命の1年後の評価と、4.2★を下回った割合
models-short-lists = 4軒から
models-long-lists = 30軒から
models-sure-heading = 90%以上確信時の的中率
models-rarely-sure = 該当ほぼなし
models-best = （最良）
models-best-key = 各列の最良値
models-fifty-review-rule = モデルを使わず、クチコミ50件以上で星が最も高いお店を選んだ場合、30軒のリストで{ $stars }でした。
models-evidence = 2018〜2021年のカリフォルニアの飲食店で検証しました。その後のより長い期間では、Forecastの確率は自信過剰でした。
models-record = 本命の1年後の評価は、4軒のリストで{ $short }、30軒のリストで{ $long }でした。
models-record-sure = 90%以上確信したときの的中率は{ $share }でした。
models-record-rarely-sure = 90%以上確信することはまれでした。
models-untested = 実際の評価ではまだ検証していません。
models-untested-settings = この設定では検証していません。
models-untested-site = このサイトの評価では検証していません。
models-calibration = キャリブレーション図
models-calibration-guide = 2軒のうちモデルが選んだほうが実際に高く評価された割合を、モデルが示した確率と比べています。対角線上なら確率どおり、下なら自信過剰、上なら慎重すぎです。
models-calibration-spoken = Forecastは対角線から3ポイント以内です。BOTE、Bound、Beta、Dirichletは下側に、EBS、Average、Bayesは大きく上側にあります。
models-chance-axis = モデルが示した確率
models-scores = 全店のスコア
models-filter = 店名で絞り込む
models-rank-by = { $model }の順位
models-sort-hint = モデルをタップすると並べ替えます。
models-scroll-hint = 横にスクロールすると8つすべてを見られます。
