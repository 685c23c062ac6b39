#!/bin/sh
# Writes english.txt.gz: a word a line, in capitals and in order, each everyday one followed by its rank.
# Needs npm and Debian's scowl package.
set -eu
export LC_ALL=C

scowl=${SCOWL:-/usr/share/dict/scowl}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

(cd "$work" && npm pack --silent word-list@4.1.0 >/dev/null && tar xzf word-list-4.1.0.tgz)

# Everyday words that word-list lacks, most of them for a rude second meaning. They get no rank, so no deal or bot uses them.
restored='balls bareback bestial bloody bondage breasts bum butt configurable cox damn dogging domination escort fingering grope hell
implementable knob lifeforms loadable lust lusting muff noticeboard noticeboards nude nudes nudity pawn pegging prick pricks rimming
screwing sex shrimping snatch snowballing suck sucked sucks timezone tit tits transitioned transitioning trialed trialing
undress undressed undresses undressing'

# Words that have come into common use, or into word games, since word-list's source was made. They get no rank either.
newer='adorbs adulting amirite aquafaba arancini babymoon backend backends bae baes bao baos beatdown beatdowns bestie besties bibimbap
bibimbaps bitcoin bitcoins blockchain blockchains bromance bromances checkbox checkboxes chillax chillaxed chillaxes chillaxing cisgender
clickbait clickbaits codebase codebases cosplay cosplayed cosplayer cosplayers cosplaying cosplays cringey cringy crowdfund crowdfunded
crowdfunding crowdfunds dataset datasets deepfake deepfakes doomscroll doomscrolled doomscrolling doomscrolls downvote downvoted downvotes
downvoting dox doxed doxes doxing doxx doxxed doxxes doxxing dropdown dropdowns embiggen embiggened embiggening embiggens emoji emojis
esport esports ew eww facepalm facepalmed facepalming facepalms fauxhawk fauxhawks frenemies frenemy frontend frontends geocache geocached
geocaches geocaching gifs grr guac guacs hangrier hangriest hangry hivemind hiveminds hygge inspo inspos janky kombucha kombuchas laggy
listicle listicles livestream livestreamed livestreaming livestreams macaron macarons mansplain mansplained mansplaining mansplains matcha
matchas microplastic microplastics mixtape mixtapes ok paywall paywalled paywalls photobomb photobombed photobombing photobombs pickleball
pilates plugin plugins popup popups ransomware respawn respawned respawning respawns retweet retweeted retweeting retweets rideshare
rideshares ridesharing runtime runtimes selfie selfies signup signups speedrun speedruns sriracha srirachas stan stanned stanning stans
subtweet subtweets sudoku sudokus thingie thingies touchscreen touchscreens unfollow unfollowed unfollowing unfollows unmute unmuted unmutes
unmuting upcycle upcycled upcycles upcycling upvote upvoted upvotes upvoting vape vaped vaper vapers vapes vaping vax vaxxed vibed vibing
welp wifi yeehaw yeet yeeted yeeting yeets yowza zen zens zoodle zoodles zoomer zoomers'
printf '\n%s\n' "$restored" "$newer" | tr ' ' '\n' >>"$work/package/words.txt"

# SCOWL ranks these with their stems, but nobody would think of them.
oddities='dos hes ins mas mes mu ohs pas pis qua shes wot'

awk -v oddities="$oddities $(printf %s "$restored $newer" | tr '\n' ' ')" '
	BEGIN { split(oddities, list); for (i in list) odd[list[i]] }
	rank { if (!($0 in odd) && !($0 in ranks)) ranks[$0] = "," rank; next }
	/^[a-z]+$/ && length >= 2 && length <= 15 { print toupper($0) ranks[$0] }
' \
	rank=1 "$scowl/english-words.10" "$scowl/american-words.10" "$scowl/british-words.10" \
	rank=2 "$scowl/english-words.20" "$scowl/american-words.20" "$scowl/british-words.20" \
	rank=3 "$scowl/english-words.35" "$scowl/american-words.35" "$scowl/british-words.35" \
	rank=0 "$work/package/words.txt" >"$work/ranked"
sort -u "$work/ranked" | gzip -9n >english.txt.gz
