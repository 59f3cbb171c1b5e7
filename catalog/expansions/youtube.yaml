search_videos:
  - search YouTube for videos
  - find videos about a topic
  - is there a tutorial on fixing a tap
  - look up that song's clip
  - something to watch about sourdough
  - most viewed reviews of this phone
search_channels:
  - search for YouTube channels
  - find a channel by name
  - who makes good woodworking content
  - look up that cooking creator
  - which youtubers cover personal finance
  - does this company post on YouTube
search_playlists:
  - search for playlists
  - find a public YouTube playlist
  - is there a full lecture series on algebra
  - get me a workout mix
  - a collection of bedtime stories to play
  - has someone compiled all the episodes
get_videos:
  - get video details
  - show a video's statistics
  - how many views did it get
  - how long is this clip
  - who posted this link and when
  - how is my latest upload doing
list_popular_videos:
  - list popular videos
  - show trending videos
  - what is everyone watching today
  - what is hot in Japan right now
  - top gaming clips at the moment
  - what is going viral
list_liked_videos:
  - list my liked videos
  - show videos I rated up
  - what have I given a thumbs up
  - find that clip I enjoyed last week
  - my YouTube favorites
  - go through the stuff I hearted
list_video_categories:
  - list video categories
  - get YouTube category ids
  - what genres can I file my upload under
  - which number means education
  - what kinds of content does YouTube sort by
  - is there a section for pets
upload_video:
  - upload a video to YouTube
  - publish a video file on my channel
  - post this clip
  - put the demo recording online
  - get my short up as unlisted
  - share this footage with my subscribers
update_video:
  - update a video's title and description
  - edit video tags
  - give my upload a catchier name
  - add chapters to the text under the clip
  - fix the link in the blurb
  - improve the keywords on that episode
set_video_privacy:
  - change a video's privacy
  - schedule a video to publish
  - take that upload live
  - hide the old clip from everyone
  - only people with the link should see it
  - release the episode Friday at nine
set_thumbnail:
  - set a video thumbnail
  - upload a custom thumbnail
  - change the cover picture of my clip
  - use this image as the preview
  - swap the still people see before playing
  - give the episode new artwork
rate_video:
  - like a video
  - rate a YouTube video
  - give that a thumbs up
  - thumbs down on this one
  - take my like back
  - show the clip some love
delete_video:
  - delete a video
  - remove a video from my channel
  - take that upload down forever
  - I posted the wrong clip so erase it
  - wipe the old vlog
  - get rid of the duplicate upload
list_captions:
  - list a video's caption tracks
  - show available subtitles
  - does this clip have Spanish subs
  - which languages is it captioned in
  - is there a transcript for it
  - are the closed captions automatic
download_caption:
  - download a video's captions
  - get the transcript of my video
  - what did I say in that episode
  - export the subs as srt
  - give me the spoken words as text
  - pull my subtitles in French
get_my_channel:
  - get my YouTube channel
  - show my channel statistics
  - how many subs do I have
  - what are my total views
  - how many clips have I posted
  - what is my handle
get_channel:
  - get a channel's details
  - look up a channel by handle
  - how big is that creator's following
  - tell me about this youtuber
  - how long have they been posting
  - size up a competitor's audience
list_subscriptions:
  - list my subscriptions
  - show channels I subscribe to
  - which creators do I follow
  - am I subbed to them already
  - who is in my YouTube feed
  - go through everyone I signed up to watch
subscribe_to_channel:
  - subscribe to a channel
  - add a YouTube subscription
  - follow this creator
  - sub to them for me
  - I want their new uploads in my feed
  - keep up with that youtuber
unsubscribe_from_channel:
  - unsubscribe from a channel
  - remove a YouTube subscription
  - unfollow that creator
  - unsub me
  - I am sick of their uploads in my feed
  - stop keeping up with this youtuber
list_my_playlists:
  - list my playlists
  - show my YouTube playlists
  - what collections have I put together
  - do I have one for recipes
  - how many songs are in my road trip mix
  - where do I save clips
list_channel_playlists:
  - list a channel's playlists
  - show another channel's public playlists
  - what series does this creator run
  - which courses has the university posted
  - how do they group their clips
  - browse that youtuber's collections
list_playlist_items:
  - list the videos in a playlist
  - list a channel's uploads
  - what has that creator posted lately
  - which songs are in my mix
  - show everything I have uploaded
  - what is the next lesson in the series
create_playlist:
  - create a playlist
  - make a new YouTube playlist
  - start a mix for the party
  - I want somewhere to collect tutorials
  - set up a series for my episodes
  - put together a watch list
update_playlist:
  - rename a playlist
  - change a playlist's privacy
  - let my friends see my mix
  - call that collection something else
  - rewrite the blurb for the series
  - hide my watch list
delete_playlist:
  - delete a playlist
  - remove a whole YouTube playlist
  - ditch the party mix
  - I do not need that collection any more
  - scrap my old watch list
  - get rid of the empty series
add_to_playlist:
  - add a video to a playlist
  - save a video to my playlist
  - throw this song in my mix
  - keep that tutorial with the others
  - queue it up in my study collection
  - file the new episode under the series
move_playlist_item:
  - reorder a playlist
  - move a video within a playlist
  - play that song first
  - the episodes are out of sequence
  - bump the intro to the top
  - send this clip to the end of the mix
remove_from_playlist:
  - remove a video from a playlist
  - delete a playlist item
  - drop that song from my mix
  - I watched it so take it off the list
  - that clip does not belong in the series
  - weed the dead links out of my collection
list_video_comments:
  - list comments on a video
  - search a video's comments
  - what are viewers saying about it
  - how did people react to the trailer
  - did anyone ask about the price under the clip
  - read me the top reactions
list_channel_comments:
  - list comments across my channel
  - show comments held for review
  - any new feedback from my audience
  - what is waiting in the moderation queue
  - catch me up on what fans wrote everywhere
  - check what got flagged as junk on my uploads
list_comment_replies:
  - list replies to a comment
  - show a YouTube comment thread
  - did anybody answer that viewer
  - expand the discussion under the top remark
  - what did the creator say back
  - read the rest of that argument
post_comment:
  - comment on a video
  - post a YouTube comment
  - tell the creator I loved it
  - leave a question under that tutorial
  - drop the timestamps below my upload
  - say congrats on their clip
reply_to_comment:
  - reply to a YouTube comment
  - answer a comment on a video
  - thank that viewer
  - get back to the fan who asked about gear
  - respond to the criticism under my clip
  - chime in on that thread
update_comment:
  - edit my YouTube comment
  - update a comment's text
  - fix the typo in what I posted under the clip
  - reword my answer to that viewer
  - correct the link I left
  - tone down my remark
moderate_comments:
  - approve held comments
  - set a comment's moderation status
  - let those viewer remarks through
  - that one is not spam so show it
  - hide this until I have had a look
  - clear the review queue on my uploads
reject_comments:
  - reject comments on my video
  - ban a commenter from my channel
  - get that troll out of here
  - nuke the crypto spam under my upload
  - take down the abusive remark
  - block this viewer from posting
delete_comment:
  - delete my YouTube comment
  - remove a comment I posted
  - take back what I said under that clip
  - I answered the wrong viewer so erase it
  - I regret that remark
  - scrub my double post
