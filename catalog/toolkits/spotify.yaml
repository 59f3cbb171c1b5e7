slug: spotify
name: Spotify
version: 0.1.0
description: Music and podcast search, playlists, the library, listening history and playback on Spotify.
checked: >-
  Methods, paths, parameters, body fields and result fields against Spotify's OpenAPI description of August 2026, using
  no endpoint that it deprecates. Not run against the live service.
base_url: https://api.spotify.com/v1
rate_limit: 90/30s
array_style: comma

auth:
  oauth2:
    authorization_url: https://accounts.spotify.com/authorize
    token_url: https://accounts.spotify.com/api/token
    client_auth: basic
    default_scopes:
        - playlist-read-private
        - playlist-modify-public
        - playlist-modify-private
        - user-library-read
        - user-library-modify
        - user-follow-modify
        - user-follow-read
        - user-top-read
        - user-read-recently-played
        - user-read-playback-state
        - user-modify-playback-state
        - user-read-currently-playing
    setup_url: https://developer.spotify.com/dashboard

identity: { request: GET /me, id: id, name: display_name }
errors:
  message: [error.message, error.reason]

tools:
  # Catalog

  search_tracks:
    description: >-
      Finds songs in Spotify's catalog, with the URIs that playback and playlist tools take. For artists, albums,
      playlists or podcasts, use search_catalog.
    class: read
    request: GET /search
    arguments:
      query:
        type: string
        required: true
        as: q
        description: "Words, which filters such as artist:, album:, year:1990-1999 and genre: can narrow."
      limit: &few { type: integer, minimum: 1, maximum: 10, description: How many items a page holds. Default 5. }
    query: { type: [track] }
    select: tracks.items
    paging: { style: offset, param: offset, total: tracks.total }
    result:
      - &track
        id: string
        uri: string
        name: string
        artists: [{ id: string, name: string }]
        album: { id: string, name: string }
        duration_ms: integer

  search_catalog:
    description: Finds artists, albums, public playlists, podcasts or episodes by name. For songs, use search_tracks.
    class: read
    request: GET /search
    arguments:
      query: { type: string, required: true, as: q, description: The words to look for. }
      types:
        type: array
        items: { type: string, enum: [artist, album, playlist, show, episode] }
        required: true
        as: type
        description: The kinds to find. A podcast is a show.
      limit: *few
      offset:
        type: integer
        minimum: 0
        maximum: 1000
        description: How many matches of each kind to skip, to see further ones.
    result:
      artists: { items: [{ id: string, uri: string, name: string }] }
      albums:
        items:
          - id: string
            uri: string
            name: string
            album_type: string
            artists: [{ id: string, name: string }]
            release_date: string
            total_tracks: integer
      playlists: { items: [{ id: string, uri: string, name: string, owner: { display_name: string } }] }
      shows: { items: [{ id: string, uri: string, name: string }] }
      episodes: { items: [{ id: string, uri: string, name: string, release_date: string }] }

  get_track:
    description: Gets one song's artists, album, length and link.
    class: read
    request: GET /tracks/{{params.track_id}}
    arguments:
      track_id: { type: string, required: true, description: "The track's id, which is the last part of its URI." }
    result:
      id: string
      uri: string
      name: string
      artists: [{ id: string, name: string }]
      album: { id: string, name: string }
      duration_ms: integer
      explicit: boolean
      external_urls: { spotify: string }

  get_album:
    description: Gets an album's artists, release date and cover art. For its songs, use list_album_tracks.
    class: read
    request: GET /albums/{{params.album_id}}
    arguments:
      album_id: &album_id
        type: string
        required: true
        description: The album's id, which is the last part of its URI.
    result:
      id: string
      uri: string
      name: string
      album_type: string
      artists: [{ id: string, name: string }]
      release_date: string
      total_tracks: integer
      images: [{ url: string, width: integer }]
      external_urls: { spotify: string }

  list_album_tracks:
    description: Lists the songs of an album in order.
    class: read
    request: GET /albums/{{params.album_id}}/tracks
    arguments:
      album_id: *album_id
      limit: &limit { type: integer, minimum: 1, maximum: 50, description: How many items a page holds. Default 20. }
    select: items
    paging: &paging_2 { style: offset, param: offset, total: total }
    result:
      - id: string
        uri: string
        name: string
        track_number: integer
        disc_number: integer
        artists: [{ name: string }]
        duration_ms: integer

  get_artist:
    description: Gets an artist's name, pictures and link. For their releases, use list_artist_albums.
    class: read
    request: GET /artists/{{params.artist_id}}
    arguments:
      artist_id: &artist_id
        type: string
        required: true
        description: The artist's id, which is the last part of its URI.
    result:
      id: string
      uri: string
      name: string
      images: [{ url: string, width: integer }]
      external_urls: { spotify: string }

  list_artist_albums:
    description: Lists an artist's albums, singles and guest appearances.
    class: read
    request: GET /artists/{{params.artist_id}}/albums
    arguments:
      artist_id: *artist_id
      groups:
        type: array
        items: { type: string, enum: [album, single, appears_on, compilation] }
        as: include_groups
        style: comma
        description: The kinds of release to include. Default all.
      limit: *few
    select: items
    paging: *paging_2
    result:
      - id: string
        uri: string
        name: string
        album_type: string
        artists: [{ id: string, name: string }]
        release_date: string
        total_tracks: integer

  list_show_episodes:
    description: Lists a podcast's episodes with their summaries and dates.
    class: read
    request: GET /shows/{{params.show_id}}/episodes
    arguments:
      show_id: { type: string, required: true, description: "The podcast's id, from search_catalog." }
      limit: *limit
    select: items
    paging: *paging_2
    result: [{ id: string, uri: string, name: string, description: string, release_date: string, duration_ms: integer }]

  # Playlists

  list_my_playlists:
    description: Lists the playlists that the user owns or follows. For the songs in one, use list_playlist_items.
    class: read
    scopes: [playlist-read-private]
    request: GET /me/playlists
    arguments:
      limit: *limit
    select: items
    paging: *paging_2
    result:
      - &playlist
        id: string
        uri: string
        name: string
        description: string
        public: boolean
        owner: { id: string, display_name: string }
        external_urls: { spotify: string }

  get_playlist:
    description: Gets a playlist's name, description, owner and link, without its songs.
    class: read
    request: GET /playlists/{{params.playlist_id}}
    arguments:
      playlist_id: &playlist_id
        type: string
        required: true
        description: The playlist's id, from list_my_playlists. In a link it follows /playlist/.
    result:
      id: string
      uri: string
      name: string
      description: string
      public: boolean
      owner: { id: string, display_name: string }
      external_urls: { spotify: string }
      collaborative: boolean

  list_playlist_items:
    description: >-
      Lists a playlist's songs and episodes in order. Spotify allows it only for playlists that the user owns or
      collaborates on.
    class: read
    scopes: [playlist-read-private]
    request: GET /playlists/{{params.playlist_id}}/items
    arguments:
      playlist_id: *playlist_id
      limit: *limit
    select: items
    paging: *paging_2
    result:
      - added_at: string
        item:
          id: string
          uri: string
          name: string
          artists: [{ id: string, name: string }]
          album: { id: string, name: string }
          duration_ms: integer

  create_playlist:
    description: Creates an empty playlist for the user. Fill it with add_playlist_items.
    class: write
    scopes: [playlist-modify-public, playlist-modify-private]
    request: POST /me/playlists
    arguments:
      name: { type: string, required: true, description: The playlist's name. }
      description: &description { type: string, description: A line about the playlist. }
      public: { type: boolean, default: false, description: Whether it shows on the user's profile. }
    result: *playlist

  update_playlist:
    description: Renames a playlist that the user owns, or changes its description or visibility.
    class: write
    scopes: [playlist-modify-public, playlist-modify-private]
    request: PUT /playlists/{{params.playlist_id}}
    arguments:
      playlist_id: *playlist_id
      name: { type: string, description: The new name. }
      description: *description
      public: { type: boolean, description: Whether it shows on the user's profile. }
    result: { updated: boolean }
    constants: { updated: true }

  add_playlist_items:
    description: >-
      Adds songs or episodes to a playlist, even if they are in it already. To hear one next without saving it, use
      add_to_queue.
    class: write
    scopes: [playlist-modify-public, playlist-modify-private]
    request: POST /playlists/{{params.playlist_id}}/items
    arguments:
      playlist_id: *playlist_id
      uris: { type: array, items: string, required: true, description: "Up to 100 URIs, such as spotify:track:ID." }
      position: { type: integer, minimum: 0, description: "Where to insert them, counted from 0. Default the end." }
    result: { snapshot_id: string }

  remove_playlist_items:
    description: Takes every occurrence of some songs or episodes out of a playlist.
    class: destructive
    scopes: [playlist-modify-public, playlist-modify-private]
    request: DELETE /playlists/{{params.playlist_id}}/items
    arguments:
      playlist_id: *playlist_id
      items:
        type: array
        items: { type: object, properties: { uri: { type: string, required: true } } }
        required: true
        in: body
        description: Up to 100 items, each with a URI such as spotify:track:ID.
    result: { snapshot_id: string }

  reorder_playlist_items:
    description: Moves one song, or a run of them, to another place in a playlist.
    class: write
    scopes: [playlist-modify-public, playlist-modify-private]
    request: PUT /playlists/{{params.playlist_id}}/items
    arguments:
      playlist_id: *playlist_id
      from:
        type: integer
        required: true
        as: range_start
        minimum: 0
        description: The position of the first item to move, counted from 0.
      before:
        type: integer
        required: true
        as: insert_before
        minimum: 0
        description: The position to put them in front of. The playlist's length means the end.
      count: { type: integer, as: range_length, minimum: 1, description: How many items to move. Default 1. }
    result: { snapshot_id: string }

  # Library and history

  list_saved_tracks:
    description: Lists the user's Liked Songs, with when each was saved.
    class: read
    scopes: [user-library-read]
    request: GET /me/tracks
    arguments:
      limit: *limit
    select: items
    paging: *paging_2
    result:
      - added_at: string
        track:
          id: string
          uri: string
          name: string
          artists: [{ id: string, name: string }]
          album: { id: string, name: string }
          duration_ms: integer

  list_saved_albums:
    description: Lists the whole albums kept in the user's library.
    class: read
    scopes: [user-library-read]
    request: GET /me/albums
    arguments:
      limit: *limit
    select: items
    paging: *paging_2
    result:
      - added_at: string
        album:
          id: string
          uri: string
          name: string
          album_type: string
          artists: [{ id: string, name: string }]
          release_date: string
          total_tracks: integer

  list_saved_shows:
    description: Lists the podcasts that the user follows. For one's episodes, use list_show_episodes.
    class: read
    scopes: [user-library-read]
    request: GET /me/shows
    arguments:
      limit: *limit
    select: items
    paging: *paging_2
    result: [{ added_at: string, show: { id: string, uri: string, name: string, total_episodes: integer } }]

  save_to_library:
    description: >-
      Likes songs, saves albums or episodes, or follows podcasts and playlists. To put a song in a playlist, use
      add_playlist_items.
    class: write
    scopes: [user-library-modify, user-follow-modify, playlist-modify-public]
    request: PUT /me/library
    arguments:
      uris: &library
        type: array
        items: string
        required: true
        in: query
        style: comma
        description: Up to 40 URIs, such as spotify:track:ID, spotify:album:ID, spotify:show:ID or spotify:playlist:ID.
    result: { saved: boolean }
    constants: { saved: true }

  remove_from_library:
    description: >-
      Unlikes songs, or drops albums, podcasts or playlists from the library. Dropping the user's own playlist is how
      Spotify deletes it.
    class: destructive
    scopes: [user-library-modify, user-follow-modify, playlist-modify-public]
    request: DELETE /me/library
    arguments:
      uris: *library
    result: { removed: boolean }
    constants: { removed: true }

  list_followed_artists:
    description: Lists the artists whom the user follows. For those played the most, use list_top_artists.
    class: read
    scopes: [user-follow-read]
    request: GET /me/following
    arguments:
      limit: *limit
    query: { type: artist }
    select: artists.items
    paging: { style: cursor, param: after, next: artists.cursors.after }
    result: [{ id: string, uri: string, name: string }]

  list_top_tracks:
    description: >-
      Ranks the songs that the user listens to most over a period. For the latest plays, use list_recently_played.
    class: read
    scopes: [user-top-read]
    request: GET /me/top/tracks
    arguments:
      time_range: &time_range
        type: string
        enum: [short_term, medium_term, long_term]
        description: About the last four weeks, six months or year. Default medium_term.
      limit: *limit
    select: items
    paging: *paging_2
    result: [*track]

  list_top_artists:
    description: Ranks the user's favourite artists by listening.
    class: read
    scopes: [user-top-read]
    request: GET /me/top/artists
    arguments:
      time_range: *time_range
      limit: *limit
    select: items
    paging: *paging_2
    result: [{ id: string, uri: string, name: string }]

  list_recently_played:
    description: Lists the songs that the user played last, newest first. Podcasts are not included.
    class: read
    scopes: [user-read-recently-played]
    request: GET /me/player/recently-played
    arguments:
      limit: *limit
    select: items
    paging: { style: link, next: next, carry: [before] }
    result:
      - played_at: string
        track:
          id: string
          uri: string
          name: string
          artists: [{ id: string, name: string }]
          album: { id: string, name: string }
          duration_ms: integer

  # Playback

  get_playback:
    description: >-
      Says what is playing, on which device and how far in, with the shuffle and repeat settings. The result is empty
      when nothing is active.
    class: read
    scopes: [user-read-playback-state]
    request: GET /me/player
    query: { additional_types: "track,episode" }
    result:
      is_playing: boolean
      progress_ms: integer
      shuffle_state: boolean
      repeat_state: string
      device: { id: string, name: string, type: string, is_active: boolean, volume_percent: integer }
      context: { type: string, uri: string }
      item:
        id: string
        uri: string
        name: string
        artists: [{ id: string, name: string }]
        album: { id: string, name: string }
        duration_ms: integer

  list_devices:
    description: Lists the phones, computers and speakers on which Spotify is open and can play.
    class: read
    scopes: [user-read-playback-state]
    request: GET /me/player/devices
    select: devices
    result: [{ id: string, name: string, type: string, is_active: boolean, volume_percent: integer }]

  start_playback:
    description: >-
      Plays songs, an album, an artist or a playlist now, or resumes when given none. Controlling playback needs
      Spotify Premium and an open device.
    class: write
    scopes: [user-modify-playback-state]
    request: PUT /me/player/play
    arguments:
      uris:
        type: array
        items: string
        description: Songs to play, such as spotify:track:ID. Do not give context_uri too.
      context_uri: { type: string, description: "The URI of an album, artist or playlist to play." }
      device_id: &device_id
        type: string
        in: query
        description: The device, from list_devices. Default the active one.
    result: { playing: boolean }
    constants: { playing: true }

  pause_playback:
    description: Pauses what is playing. Resume with start_playback.
    class: write
    scopes: [user-modify-playback-state]
    request: PUT /me/player/pause
    arguments:
      device_id: *device_id
    result: { paused: boolean }
    constants: { paused: true }

  skip_to_next:
    description: Skips forward to the next item in the queue.
    class: write
    scopes: [user-modify-playback-state]
    request: POST /me/player/next
    arguments:
      device_id: *device_id
    result: { skipped: boolean }
    constants: { skipped: true }

  skip_to_previous:
    description: Goes back to the previous song. To restart the present one, use seek_playback.
    class: write
    scopes: [user-modify-playback-state]
    request: POST /me/player/previous
    arguments:
      device_id: *device_id
    result: { skipped: boolean }
    constants: { skipped: true }

  seek_playback:
    description: Jumps to a moment within the song or episode that is playing.
    class: write
    scopes: [user-modify-playback-state]
    request: PUT /me/player/seek
    arguments:
      position_ms: { type: integer, required: true, in: query, minimum: 0, description: Milliseconds from its start. }
      device_id: *device_id
    result: { updated: boolean }
    constants: { updated: true }

  set_volume:
    description: Sets how loud a device plays. For a relative change, first read the level with get_playback.
    class: write
    scopes: [user-modify-playback-state]
    request: PUT /me/player/volume
    arguments:
      percent:
        type: integer
        required: true
        as: volume_percent
        in: query
        minimum: 0
        maximum: 100
        description: The volume.
      device_id: *device_id
    result: { updated: boolean }
    constants: { updated: true }

  set_shuffle:
    description: Turns random order on or off.
    class: write
    scopes: [user-modify-playback-state]
    request: PUT /me/player/shuffle
    arguments:
      enabled: { type: boolean, required: true, as: state, in: query, description: Whether to shuffle. }
      device_id: *device_id
    result: { updated: boolean }
    constants: { updated: true }

  set_repeat:
    description: Loops the present song or the whole album or playlist, or stops looping.
    class: write
    scopes: [user-modify-playback-state]
    request: PUT /me/player/repeat
    arguments:
      mode:
        type: string
        required: true
        as: state
        in: query
        enum: [track, context, "off"]
        description: What to repeat. The context is the album or playlist.
      device_id: *device_id
    result: { updated: boolean }
    constants: { updated: true }

  transfer_playback:
    description: Moves the listening session to another device.
    class: write
    scopes: [user-modify-playback-state]
    request: PUT /me/player
    arguments:
      device_id: { type: string, required: true, description: "The device, from list_devices." }
      play: { type: boolean, description: Start playing there even if it was paused. }
    body: { device_ids: ["{{params.device_id}}"] }
    result: { transferred: boolean }
    constants: { transferred: true }

  get_queue:
    description: Shows what will play after the present song.
    class: read
    scopes: [user-read-playback-state, user-read-currently-playing]
    request: GET /me/player/queue
    result:
      currently_playing: { uri: string, name: string, artists: [{ name: string }] }
      queue: [{ uri: string, name: string, artists: [{ name: string }] }]

  add_to_queue:
    description: >-
      Lines up one song or episode without interrupting what is playing. To hear it at once, use start_playback.
    class: write
    scopes: [user-modify-playback-state]
    request: POST /me/player/queue
    arguments:
      uri: { type: string, required: true, in: query, description: "Its URI, such as spotify:track:ID." }
      device_id: *device_id
    result: { queued: boolean }
    constants: { queued: true }
