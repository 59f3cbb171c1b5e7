search_tracks:
  - search for a song
  - find a track on Spotify
  - what's that tune called
  - look up some nineties rock
  - is this single streaming
  - who sings this one
search_catalog:
  - search Spotify for an artist or album
  - find a podcast or playlist
  - look up that band
  - any good workout mixes
  - is their new record out
  - something to listen to about history
get_track:
  - get a track's details
  - show information about a song
  - how long is this tune
  - which record is it from
  - does it have swearing
  - give me a link to share it
get_album:
  - get an album
  - show album details
  - when did that record come out
  - show me the cover
  - who made this LP
  - is it a single or a full release
list_album_tracks:
  - list an album's tracks
  - show the tracklist
  - what songs are on that record
  - which one opens the LP
  - what's number five called
  - everything on their debut
get_artist:
  - get an artist
  - show an artist's profile
  - link me to the band's page
  - what does the singer look like
  - whose id is this
  - grab a photo of the group
list_artist_albums:
  - list an artist's albums
  - show a discography
  - what has this band put out
  - what's their latest record
  - any new singles from her
  - go through his back catalogue
list_show_episodes:
  - list podcast episodes
  - show a podcast's latest episodes
  - is there a new one this week
  - what did the hosts cover lately
  - find the interview on that show
  - how long is the newest instalment
list_my_playlists:
  - list my playlists
  - show my Spotify playlists
  - what mixes have I made
  - find my running list
  - which collections do I follow
  - do I have one for parties
get_playlist:
  - get a playlist
  - show playlist details
  - who made this mix
  - is my list visible to others
  - give me a link to share the mixtape
  - can friends add to it
list_playlist_items:
  - list a playlist's tracks
  - show the songs in a playlist
  - what's on my road trip mix
  - is that tune already in there
  - when did I add this
  - read out the party set
create_playlist:
  - create a playlist
  - make a new Spotify playlist
  - put together a mix for the gym
  - start a mixtape for her
  - I need a set for Saturday's party
  - begin a collection of study music
update_playlist:
  - rename a playlist
  - change playlist details
  - hide that mix from my profile
  - give it a better title
  - write a blurb for the mixtape
  - let everyone see my list
add_playlist_items:
  - add songs to a playlist
  - add a track to my playlist
  - throw this on the party mix
  - stick it in my running list
  - fill the mixtape with these
  - put that at the top of the set
remove_playlist_items:
  - remove songs from a playlist
  - delete a track from a playlist
  - I'm sick of this one in my mix
  - cut the slow ones
  - that doesn't belong in the set
  - prune my running list
reorder_playlist_items:
  - reorder a playlist
  - move a track within a playlist
  - make that the opener
  - send the ballads to the end
  - rearrange my mix
  - change the running order
list_saved_tracks:
  - list my liked songs
  - show saved tracks
  - what have I hearted
  - my favourites
  - tunes I kept recently
  - go through my music collection
list_saved_albums:
  - list my saved albums
  - show albums in my library
  - which records have I kept
  - what's on my shelf
  - LPs I bookmarked
  - pick a full release from my collection
list_saved_shows:
  - list my podcasts
  - show saved shows
  - what am I subscribed to
  - which talk programmes do I follow
  - my pods
  - something spoken from my library
save_to_library:
  - like a song
  - save an album to my library
  - heart this one
  - I love this so keep it
  - subscribe to that podcast
  - follow my friend's mix
remove_from_library:
  - unlike a song
  - remove an album or playlist from my library
  - take the heart off
  - unsubscribe from that podcast
  - delete my old mix
  - I've gone off this record
list_followed_artists:
  - list followed artists
  - show the artists I follow
  - which bands am I keeping up with
  - whose releases do I get told about
  - am I a fan of them on here
  - singers I subscribed to
list_top_tracks:
  - list my top tracks
  - show my most played songs
  - what have I had on repeat
  - my anthem of the year
  - biggest tunes for me this month
  - a mini Wrapped
list_top_artists:
  - list my top artists
  - show my most played artists
  - who do I listen to the most
  - what's my taste like
  - which band am I obsessed with
  - my number one singer this year
list_recently_played:
  - list recently played tracks
  - show my listening history
  - what was that song earlier
  - what did I hear this morning
  - the one before this
  - what was on last night
get_playback:
  - get the currently playing track
  - show playback state
  - what's this song
  - who am I listening to
  - is the music still on
  - how loud is it set
list_devices:
  - list Spotify devices
  - show available speakers
  - where can I play music
  - is the kitchen one online
  - can you see my phone
  - which gadget is active
start_playback:
  - play a song
  - resume playback
  - put on some jazz
  - fire up my workout mix
  - unpause
  - let's hear that record
pause_playback:
  - pause the music
  - pause Spotify
  - stop it for a second
  - quiet please
  - hold on I've got a call
  - cut the tunes
skip_to_next:
  - skip to the next track
  - next song
  - not this one
  - I hate this tune
  - move along
  - play something else
skip_to_previous:
  - go to the previous track
  - previous song
  - back one
  - wait I liked that last tune
  - I skipped too soon
  - return to what was just on
seek_playback:
  - seek to a position
  - jump to a time in the track
  - start this over
  - fast forward past the intro
  - rewind thirty seconds
  - go to the two minute mark
set_volume:
  - set the volume
  - change Spotify's volume
  - turn it up
  - that's too loud
  - mute the music
  - crank it
set_shuffle:
  - turn shuffle on
  - turn shuffle off
  - mix it up
  - play them in order
  - randomize the songs
  - stop jumping around the album
set_repeat:
  - set repeat mode
  - turn repeat off
  - loop this one
  - keep the album going round
  - play it again and again
  - stop replaying the same tune
transfer_playback:
  - transfer playback
  - switch Spotify to another device
  - send it to the kitchen speaker
  - carry on from my phone
  - cast this to the TV
  - move the music to the living room
get_queue:
  - show the queue
  - get my playback queue
  - what's up next
  - what's coming after this
  - did my request get lined up
  - how many until my song
add_to_queue:
  - add a song to the queue
  - queue a track
  - play this one next
  - line that up after
  - take a request
  - slot it in when this finishes
