"""What the name filter adds to glin-profanity's lists, what it leaves out, and their exceptions.

The patterns see folded text: lower case, hiragana for katakana, no ー, and no accents but äöüñ.
"""

# English, German, Nazi codes, French, Spanish, Japanese and romaji, each from a new line.
ALSO = """arse bellend biatch bollock btch chink cnt cnut dago dyke fag fck fcuk fking fkn fuc
    fux fxck gasjews gasthejews gook gypo hitler homo jap killjews kkk knobhead kunt kys lesbo minge
    nazi nig niga nigg niggr nigguh nonce paedo pedo pikey piss prick sht spastic spaz tard wanker
    whore wog wop
    drecksau duarsch duhure dunutte fickdich ficker huren hurenkind hurentochter huso judensau
    kanacke kinderficker missgeburt mistgeburt nutten scheise scheiss schwuchtl spacko spast spasti
    untermensch wixer wixxer zigeuner
    1488 88hh adolf88 auschwitz combat18 hakenkreuz heil88 hh88 nsdap siegheil waffenss zyklonb 卐
    bamboula batard bicot bougnoul bougnoule branle conasse couille encul fdp ftg grossebite mabite
    moncul negresse niquer niquetamere niquetarace nktm ntm petasse poufiasse salearabe salecon
    salejuif salenoir salopard sucemoi suceuse tafiole tagueule tamerelapute tarlouze toncul trouduc
    youpin
    alaverga boludo cabrona chingada chingar chingatu chupame cojones ctm culero culiao gilipolla
    hdp hijueputa hueputa joder jodete joto malparida malparido mamaguevo mamahuevo negrata pelotudo
    pendeja pendejo polla ptm puto sudaca tetas tuputa tuputamadre zorra
    しね 死ね 氏ね たひね ころす 殺す ぶっころ ぶっ殺 くたばれ くそ うんこ うんち ちんぽ ちんちん
    ちんかす まんかす おめこ きんたま きちがい 基地外 気違い がいじ かたわ めくら ちゃんころ 支那人
    くろんぼ 穢多 非人 土人 ばかやろう 馬鹿野郎 やりちん ぱいずり ふぇら ぼっき 勃起 強姦 売春
    なちす ひとらー んこ んぽ
    bakayaro chimpo chinko chinpo kichigai kintama korosu kuso kusoyaro manko omanko omeko oppai
    sekkusu shineyo unko yariman"""
# Everyday words, mild ones, and real names in some language.
MILD = """butt cumming dvda escort guro hoe lolita scat shota simp skeet snatch suck twinkie xxx
    bimbo bonze bratze dödel fratze ische kimme lümmel mufti nackt nippel pinkeln popel poppen
    reudig rosette schabracke schiesser schnackeln vollpfosten
    baiser bander bigornette bite bitte bordel bosser bourré bourrée caca cailler chatte con conne
    déconne déconner drague étron folle gerbe gerber gueule jouir malpt meuf pédale péter pipi
    ramoner tanche teuf trique veuve zizi
    asesinato asno chupetón concha drogas heroína idiota imbécil infierno maciza maldito marica
    martillo orina pezón pinche pis racista ramera sádico tíabuena trio
    いたずら ウェブカメラ エクスタシー エスコート おしり お尻 カント グロ しばり 縛り スラット
    スリット セクシーな ディック デブ なめ ハードコア ファンタジー フィスト フック プレイボーイ
    ボールを蹴る ぽっちゃり ボンテージ やおい ラティーナ ラバー ランジェリー ローター ロリータ
    支配 女王様 女子高生 人種 挿入 直腸 噴出 平手打ち 毛深い 誘惑 幼児 両性 両刀 裸"""
# Rude only with their accents: these are the bare spellings.
BARE = "cono mose mopse vogeln"
# These count even inside another word, as do all long ones.
ANYWHERE = """fuck fvck fcuk shit cunt twat bitch whore dildo nigga slut
    fotze nsdap merde まんこ ちんこ ちんぽ うんこ ころす びつち 卍 卐"""
# And these at the end of one, as they follow their victim's name with no space.
LAST = ("しね", "たひね")
INNOCENT = (
    r"scunthorpe|[aeiou]shit(a(?!ss)|i(?!ng|d)|o(?!ff|n)|[ehr])|\bshit(al|ara)|twat(er|so|kin)"
    r"|van ?dyke|\b[ck]*c[ck]*\b|\bnazim|(k|ar|an|ni)shit|therapist|grope[rz]|\bana l\b"
    r"|bonn?er[^s]|\bbonner|montenegro|\bnazi(ye|me)|\bspicer|\btit(i|ti|us)\b|dick(ie|ey)"
    r"|\bdarcie|\bknut|rotich|\bnazli"
    r"|flick|sch[il]er|\bcull[eiy]|salopek|\bmanco|sudaka|[aeiou]shitsu(?!c)|ishiit"
    r"|muschi[ck]|fickert|pachinko|[ぱが]ちんこ|よしね|\bほしね|\wしねね"
)
# What people put before and after any other word.
PADDING = r"""([\dx]|i|u|a|im|my|mr|dr|ur|you|your|the|big|fat|lil|bad|dumb|hot|wet|huge|tiny|eat
    |kiss|lick|suck|love|luv|heil|neo|kick|smart|sir|lord|king|gay|[a-z]+is(an?)?
    |dein|deine|drecks?|sale|gros|grosse|muy|gran|put[ao]
    |お|ど|くそ|ばか|おまえ|みんな|まじ)*"""
ENDING = r"""(e?s|z|y|er|ers|ing|ed)?([\dx]|me|you|off|head|face|hole|hat|bag|wad|man|boy|girl|lord
    |king|master|god|star|lover|eater|licker|sucker|shot|dump|hub|party|lol
    |scum|tard|ring|stain|rag|flap|clown|wipe|breath|rider
    |kopf|gesicht|geige|kind|sau|madre|amo|azo
    |[ぁぃぅぇぉっえよぞ]|やろう?|くん|ちゃん|さん|さま|まん|たろう|がき|げ|ばばあ?|じじい?|ばか|かす
    )*(e?s)?"""
