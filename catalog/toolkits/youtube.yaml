slug: youtube
name: YouTube
version: 0.1.0
description: Search, videos, channels, playlists, comments, captions and subscriptions on YouTube.
checked: >-
  Requests, scopes and result fields against Google's discovery document for YouTube Data v3, revision 20261204. Not
  run against the live service.
# Google's shared host serves both YouTube and the identity request.
base_url: https://www.googleapis.com
rate_limit: 10000/1d

auth:
  oauth2:
    authorization_url: https://accounts.google.com/o/oauth2/v2/auth
    token_url: https://oauth2.googleapis.com/token
    authorization_params: { access_type: offline, prompt: consent }
    default_scopes: [https://www.googleapis.com/auth/userinfo.email, https://www.googleapis.com/auth/youtube.force-ssl]
    implied_scopes:
      https://www.googleapis.com/auth/youtube.force-ssl:
        - https://www.googleapis.com/auth/youtube
        - https://www.googleapis.com/auth/youtube.readonly
        - https://www.googleapis.com/auth/youtube.upload
      https://www.googleapis.com/auth/youtube:
        - https://www.googleapis.com/auth/youtube.readonly
        - https://www.googleapis.com/auth/youtube.upload
    setup_url: https://console.cloud.google.com/apis/credentials
    revoke: { url: https://oauth2.googleapis.com/revoke, ends_grant: true }

# This needs the scope userinfo.email.
identity: { request: GET /oauth2/v2/userinfo, id: email, name: email }
errors:
  message: [error.message]

tools:
  # Search

  search_videos:
    description: >-
      Searches all of YouTube, or one channel, for videos. The daily quota allows few searches, so list a channel's
      uploads with list_playlist_items. For views and length, pass the ids to get_videos.
    class: read
    scopes: &youtube_readonly_scope [https://www.googleapis.com/auth/youtube.readonly]
    request: GET /youtube/v3/search
    arguments:
      query: { type: string, as: q, description: The words to search for. }
      channel_id: &channel_id { type: string, as: channelId, description: Only results from this channel. }
      order:
        type: string
        enum: [relevance, date, viewCount, rating, title]
        description: What to order by. Default relevance.
      published_after:
        type: string
        as: publishedAfter
        format: date-time
        description: Only videos published from this time on.
      published_before:
        type: string
        as: publishedBefore
        format: date-time
        description: Only videos published up to this time.
      duration:
        type: string
        as: videoDuration
        enum: [short, medium, long]
        description: Under 4 minutes, from 4 to 20, or over 20.
      language: { type: string, as: relevanceLanguage, description: "Prefer results in this language, such as en." }
      max_results: &max_results
        type: integer
        as: maxResults
        default: 20
        minimum: 1
        maximum: 50
        description: How many items a page holds.
    query: { part: snippet, type: video }
    select: items
    paging: &paging { style: cursor, param: pageToken, next: nextPageToken }
    result:
      - id: { videoId: string }
        snippet: { title: string, description: string, channelId: string, channelTitle: string, publishedAt: string }

  search_channels:
    description: Finds channels by name or subject. If you know the @handle, get_channel is exact and uses less quota.
    class: read
    scopes: *youtube_readonly_scope
    request: GET /youtube/v3/search
    arguments:
      query: &query { type: string, required: true, as: q, description: The words to search for. }
      max_results: *max_results
    query: { part: snippet, type: channel }
    select: items
    paging: *paging
    result: [{ id: { channelId: string }, snippet: { title: string, description: string } }]

  search_playlists:
    description: >-
      Finds public playlists on a subject, such as courses or music mixes. For the user's own, use list_my_playlists.
    class: read
    scopes: *youtube_readonly_scope
    request: GET /youtube/v3/search
    arguments:
      query: *query
      channel_id: *channel_id
      max_results: *max_results
    query: { part: snippet, type: playlist }
    select: items
    paging: *paging
    result:
      - id: { playlistId: string }
        snippet: { title: string, description: string, channelId: string, channelTitle: string, publishedAt: string }

  # Videos

  get_videos:
    description: >-
      Gets the title, description, tags, length, privacy and counts of views, likes and comments of up to 50 videos.
      Unknown ids are left out.
    class: read
    scopes: *youtube_readonly_scope
    request: GET /youtube/v3/videos
    arguments:
      video_ids:
        type: array
        items: string
        required: true
        as: id
        style: comma
        description: The videos' ids, each of which follows v= in a link.
    query: { part: "snippet,contentDetails,statistics,status" }
    select: items
    result:
      - id: string
        snippet:
          title: string
          description: string
          tags: [string]
          categoryId: string
          defaultLanguage: string
          channelId: string
          channelTitle: string
          publishedAt: string
        contentDetails: { duration: string, caption: string }
        statistics: { viewCount: string, likeCount: string, commentCount: string }
        status:
          privacyStatus: string
          uploadStatus: string
          publishAt: string
          license: string
          embeddable: boolean
          publicStatsViewable: boolean
          selfDeclaredMadeForKids: boolean
          containsSyntheticMedia: boolean

  list_popular_videos:
    description: Lists the videos on YouTube's most popular chart in a country, optionally within one category.
    class: read
    scopes: *youtube_readonly_scope
    request: GET /youtube/v3/videos
    arguments:
      region_code: &region_code { type: string, as: regionCode, default: US, description: A two-letter country code. }
      category_id: { type: string, as: videoCategoryId, description: "A category's id, from list_video_categories." }
      max_results: *max_results
    query: { part: "snippet,contentDetails,statistics", chart: mostPopular }
    select: items
    paging: *paging
    result: &list_popular_videos_result
      - id: string
        snippet: { title: string, channelId: string, channelTitle: string, publishedAt: string }
        contentDetails: { duration: string }
        statistics: { viewCount: string, likeCount: string, commentCount: string }

  list_liked_videos:
    description: Lists the videos to which the user gave a thumbs up.
    class: read
    scopes: *youtube_readonly_scope
    request: GET /youtube/v3/videos
    arguments:
      max_results: *max_results
    query: { part: "snippet,contentDetails,statistics", myRating: like }
    select: items
    paging: *paging
    result: *list_popular_videos_result

  list_video_categories:
    description: >-
      Lists a country's video categories, with the ids that upload_video and update_video take. Only assignable ones
      can be set.
    class: read
    scopes: *youtube_readonly_scope
    request: GET /youtube/v3/videoCategories
    arguments:
      region_code: *region_code
    query: { part: snippet }
    select: items
    result: [{ id: string, snippet: { title: string, assignable: boolean } }]

  upload_video:
    description: >-
      Uploads a small video file to the user's channel, as private unless told otherwise. YouTube keeps uploads
      private if the OAuth client's project has not passed its audit.
    class: write
    scopes: &youtube_upload_scope [https://www.googleapis.com/auth/youtube.upload]
    request: POST /upload/youtube/v3/videos
    encoding: related
    arguments:
      file: { type: file, required: true, description: "The video, with a media_type such as video/mp4." }
      title: &title
        type: string
        required: true
        as: snippet.title
        description: The title, of up to 100 characters.
      description: &description { type: string, as: snippet.description, description: The text under the video. }
      tags: &tags { type: array, items: string, as: snippet.tags, description: Keywords for search. }
      category_id: { type: string, as: snippet.categoryId, description: "A category's id, from list_video_categories." }
      privacy: &privacy
        type: string
        as: status.privacyStatus
        default: private
        enum: [private, unlisted, public]
        description: Who can see it. Unlisted means anyone with the link.
      made_for_kids: &made_for_kids
        type: boolean
        as: status.selfDeclaredMadeForKids
        description: Whether it is directed at children.
    query: { part: [snippet, status], uploadType: multipart }
    result:
      id: string
      snippet: { title: string, channelId: string }
      status: { privacyStatus: string, uploadStatus: string }

  update_video:
    description: >-
      Replaces the title, description, tags and category of one of the user's videos. What is left out is erased, so
      first read them with get_videos. For who can watch, use set_video_privacy.
    class: write
    scopes: &youtube_scope [https://www.googleapis.com/auth/youtube]
    request: PUT /youtube/v3/videos
    arguments:
      video_id: &video_id { type: string, required: true, as: id, description: The video's id. }
      title: *title
      category_id:
        type: string
        required: true
        as: snippet.categoryId
        description: The present category's id, or another from list_video_categories.
      description: *description
      tags: *tags
      default_language:
        type: string
        as: snippet.defaultLanguage
        description: The language of the title and description, such as en.
    query: { part: snippet }
    result: { id: string, snippet: { title: string, description: string, tags: [string], categoryId: string } }

  set_video_privacy:
    description: >-
      Makes one of the user's videos public, unlisted or private, or schedules its release. Status settings that are
      left out return to their defaults, so first read them with get_videos.
    class: write
    scopes: *youtube_scope
    request: PUT /youtube/v3/videos
    arguments:
      video_id: *video_id
      privacy: &set_video_privacy_privacy
        type: string
        required: true
        as: status.privacyStatus
        enum: [private, unlisted, public]
        description: Who can see it. Unlisted means anyone with the link.
      publish_at:
        type: string
        as: status.publishAt
        format: date-time
        description: When it turns public. This needs privacy private and a video that was never published.
      made_for_kids: *made_for_kids
      embeddable: { type: boolean, as: status.embeddable, description: Whether other sites may embed it. }
      public_stats:
        type: boolean
        as: status.publicStatsViewable
        description: Whether viewers see its extended statistics.
      license: { type: string, as: status.license, enum: [youtube, creativeCommon], description: The terms for reuse. }
      synthetic_media:
        type: boolean
        as: status.containsSyntheticMedia
        description: Whether it holds realistic altered or generated content.
    query: { part: status }
    result: { id: string, status: { privacyStatus: string, publishAt: string, embeddable: boolean } }

  set_thumbnail:
    description: Sets a custom preview image on one of the user's videos. The channel must be verified.
    class: write
    scopes: *youtube_upload_scope
    request: POST /upload/youtube/v3/thumbnails/set
    encoding: raw
    arguments:
      video_id: { type: string, required: true, in: query, as: videoId, description: The video's id. }
      file: { type: file, required: true, description: "A JPEG or PNG, with its media_type." }
    query: { uploadType: media }
    select: items
    result: [{ default: { url: string }, high: { url: string } }]

  rate_video:
    description: Likes or dislikes a video as the user, or takes the rating back.
    class: write
    scopes: *youtube_scope
    request: POST /youtube/v3/videos/rate
    arguments:
      video_id: &rate_video_video_id { type: string, required: true, in: query, as: id, description: The video's id. }
      rating:
        type: string
        required: true
        in: query
        enum: [like, dislike, none]
        description: Choose none to remove an earlier rating.
    result: { rated: boolean }
    constants: { rated: true }

  delete_video:
    description: >-
      Deletes one of the user's videos for good, with its views and comments. To only hide it, use set_video_privacy.
    class: destructive
    scopes: *youtube_scope
    request: DELETE /youtube/v3/videos
    arguments:
      video_id: *rate_video_video_id
    result: { deleted: boolean }
    constants: { deleted: true }

  list_captions:
    description: Lists a video's subtitle tracks by language, without their text. Fetch one with download_caption.
    class: read
    scopes: &youtube_force_ssl_scope [https://www.googleapis.com/auth/youtube.force-ssl]
    request: GET /youtube/v3/captions
    arguments:
      video_id: &list_captions_video_id
        type: string
        required: true
        as: videoId
        description: The video's id, which follows v= in its link.
    query: { part: snippet }
    select: items
    result:
      - id: string
        snippet: { language: string, name: string, trackKind: string, isDraft: boolean, lastUpdated: string }

  download_caption:
    description: >-
      Downloads a subtitle track as a timed transcript. YouTube allows this only for videos that the user may edit.
    class: read
    scopes: *youtube_force_ssl_scope
    request: GET /youtube/v3/captions/{{params.caption_id}}
    arguments:
      caption_id: { type: string, required: true, description: "The track's id, from list_captions." }
      format: { type: string, as: tfmt, default: srt, enum: [srt, vtt, sbv, ttml], description: The subtitle format. }
      language: { type: string, as: tlang, description: "Machine-translate it into this language, such as fr." }
    result: file

  # Channels

  get_my_channel:
    description: >-
      Gets the user's own channel with its subscriber, video and view counts. Pass its uploads playlist to
      list_playlist_items for the user's videos. The list is empty if the account has no channel.
    class: read
    scopes: *youtube_readonly_scope
    request: GET /youtube/v3/channels
    query: { part: "snippet,statistics,contentDetails", mine: true }
    select: items
    result: &get_my_channel_result
      - id: string
        snippet: { title: string, description: string, customUrl: string, country: string, publishedAt: string }
        statistics: { subscriberCount: string, videoCount: string, viewCount: string }
        contentDetails: { relatedPlaylists: { uploads: string } }

  get_channel:
    description: >-
      Looks up anyone's channel by id or @handle, giving its description, audience size and the id of the playlist
      that holds its uploads.
    class: read
    scopes: *youtube_readonly_scope
    request: GET /youtube/v3/channels
    arguments:
      channel_id: { type: string, as: id, description: "The channel's id, which starts with UC." }
      handle: { type: string, as: forHandle, description: "The channel's handle, with or without the @." }
    one_of: [[channel_id, handle]]
    query: { part: "snippet,statistics,contentDetails" }
    select: items
    result: *get_my_channel_result

  list_subscriptions:
    description: >-
      Lists the channels that the user follows, with the subscription ids that unsubscribe_from_channel takes.
    class: read
    scopes: *youtube_readonly_scope
    request: GET /youtube/v3/subscriptions
    arguments:
      channel_id:
        type: string
        as: forChannelId
        description: Only the subscription to this channel, to check whether there is one.
      order:
        type: string
        enum: [relevance, alphabetical, unread]
        description: What to order by. Default relevance.
      max_results: *max_results
    query: { part: snippet, mine: true }
    select: items
    paging: *paging
    result: [{ id: string, snippet: { title: string, publishedAt: string, resourceId: { channelId: string } } }]

  subscribe_to_channel:
    description: Subscribes the user to a channel. Get its id from get_channel or search_channels.
    class: write
    scopes: *youtube_scope
    request: POST /youtube/v3/subscriptions
    arguments:
      channel_id:
        type: string
        required: true
        as: snippet.resourceId.channelId
        description: The channel's id, which starts with UC.
    query: { part: snippet }
    body: { snippet: { resourceId: { kind: "youtube#channel" } } }
    result: { id: string, snippet: { title: string, resourceId: { channelId: string } } }

  unsubscribe_from_channel:
    description: Ends the user's subscription to a channel, which subscribe_to_channel can start again.
    class: write
    scopes: *youtube_scope
    request: DELETE /youtube/v3/subscriptions
    arguments:
      subscription_id:
        type: string
        required: true
        as: id
        description: The subscription's id from list_subscriptions, and not the channel's.
    result: { unsubscribed: boolean }
    constants: { unsubscribed: true }

  # Playlists

  list_my_playlists:
    description: >-
      Lists the playlists that the user made, private ones included, with how many videos each has. Watch Later and
      the history are not available.
    class: read
    scopes: *youtube_readonly_scope
    request: GET /youtube/v3/playlists
    arguments:
      max_results: *max_results
    query: { part: "snippet,status,contentDetails", mine: true }
    select: items
    paging: *paging
    result: &list_my_playlists_result
      - id: string
        snippet: { title: string, description: string, channelTitle: string }
        status: { privacyStatus: string }
        contentDetails: { itemCount: integer }

  list_channel_playlists:
    description: Lists the public playlists of a given channel. For the videos in one, use list_playlist_items.
    class: read
    scopes: *youtube_readonly_scope
    request: GET /youtube/v3/playlists
    arguments:
      channel_id: { type: string, required: true, as: channelId, description: "The channel's id, from get_channel." }
      max_results: *max_results
    query: { part: "snippet,status,contentDetails" }
    select: items
    paging: *paging
    result: *list_my_playlists_result

  list_playlist_items:
    description: >-
      Lists the videos in a playlist, in order. With the uploads playlist from get_channel or get_my_channel, it lists
      a channel's videos, the latest first.
    class: read
    scopes: *youtube_readonly_scope
    request: GET /youtube/v3/playlistItems
    arguments:
      playlist_id:
        type: string
        required: true
        as: playlistId
        description: The playlist's id, which follows list= in its link.
      max_results: *max_results
    query: { part: "snippet,contentDetails" }
    select: items
    paging: *paging
    result:
      - id: string
        snippet: { title: string, position: integer, videoOwnerChannelTitle: string, resourceId: { videoId: string } }
        contentDetails: { videoPublishedAt: string }

  create_playlist:
    description: >-
      Creates an empty playlist on the user's channel, private unless told otherwise. Fill it with add_to_playlist.
    class: write
    scopes: *youtube_scope
    request: POST /youtube/v3/playlists
    arguments:
      title: &create_playlist_title
        type: string
        required: true
        as: snippet.title
        description: The playlist's name.
      description: &create_playlist_description
        type: string
        as: snippet.description
        description: What the playlist is about.
      privacy: *privacy
    query: { part: [snippet, status] }
    result: &create_playlist_result
      id: string
      snippet: { title: string, description: string, channelTitle: string }
      status: { privacyStatus: string }

  update_playlist:
    description: >-
      Replaces a playlist's name, description and privacy. A description that is left out is erased, so first read it
      with list_my_playlists.
    class: write
    scopes: *youtube_scope
    request: PUT /youtube/v3/playlists
    arguments:
      playlist_id: &playlist_id
        type: string
        required: true
        as: id
        description: The playlist's id, from list_my_playlists.
      title: *create_playlist_title
      description: *create_playlist_description
      privacy: *set_video_privacy_privacy
    query: { part: [snippet, status] }
    result: *create_playlist_result

  delete_playlist:
    description: Deletes one of the user's playlists for good. The videos in it stay on YouTube.
    class: destructive
    scopes: *youtube_scope
    request: DELETE /youtube/v3/playlists
    arguments:
      playlist_id: *playlist_id
    result: { deleted: boolean }
    constants: { deleted: true }

  add_to_playlist:
    description: Saves a video to one of the user's playlists.
    class: write
    scopes: *youtube_scope
    request: POST /youtube/v3/playlistItems
    arguments:
      playlist_id: &add_to_playlist_playlist_id
        type: string
        required: true
        as: snippet.playlistId
        description: The playlist's id, from list_my_playlists.
      video_id: &add_to_playlist_video_id
        type: string
        required: true
        as: snippet.resourceId.videoId
        description: The video's id.
      position:
        type: integer
        as: snippet.position
        minimum: 0
        description: Its place, from 0, in a playlist that is sorted manually.
    query: { part: snippet }
    body: { snippet: { resourceId: { kind: "youtube#video" } } }
    result: &add_to_playlist_result
      id: string
      snippet: { title: string, position: integer, videoOwnerChannelTitle: string, resourceId: { videoId: string } }

  move_playlist_item:
    description: Changes a video's place within a playlist that is sorted manually.
    class: write
    scopes: *youtube_scope
    request: PUT /youtube/v3/playlistItems
    arguments:
      item_id: &item_id
        type: string
        required: true
        as: id
        description: The entry's own id from list_playlist_items, and not the video's.
      playlist_id: *add_to_playlist_playlist_id
      video_id: *add_to_playlist_video_id
      position:
        type: integer
        required: true
        as: snippet.position
        minimum: 0
        description: Its new place, from 0.
    query: { part: snippet }
    body: { snippet: { resourceId: { kind: "youtube#video" } } }
    result: *add_to_playlist_result

  remove_from_playlist:
    description: Takes one entry out of a playlist, leaving the video itself alone.
    class: destructive
    scopes: *youtube_scope
    request: DELETE /youtube/v3/playlistItems
    arguments:
      item_id: *item_id
    result: { removed: boolean }
    constants: { removed: true }

  # Comments

  list_video_comments:
    description: >-
      Lists or searches the top-level comments under a video, with how many replies each has. Read those with
      list_comment_replies.
    class: read
    scopes: *youtube_force_ssl_scope
    request: GET /youtube/v3/commentThreads
    arguments:
      video_id: *list_captions_video_id
      search_terms: &search_terms { type: string, as: searchTerms, description: Only comments that hold these words. }
      order:
        type: string
        enum: [time, relevance]
        description: The newest first, or the top comments first. Default time.
      max_results: *max_results
    query: &list_video_comments_query { part: snippet, textFormat: plainText }
    select: items
    paging: *paging
    result: &list_video_comments_result
      - id: string
        snippet:
          videoId: string
          totalReplyCount: integer
          topLevelComment:
            id: string
            snippet: { textDisplay: string, authorDisplayName: string, likeCount: integer, publishedAt: string }

  list_channel_comments:
    description: >-
      Lists the latest comments across all of a channel's videos. On the user's own channel, it can show those that
      await review.
    class: read
    scopes: *youtube_force_ssl_scope
    request: GET /youtube/v3/commentThreads
    arguments:
      channel_id:
        type: string
        required: true
        as: allThreadsRelatedToChannelId
        description: The channel's id, from get_my_channel or get_channel.
      moderation_status:
        type: string
        as: moderationStatus
        enum: [published, heldForReview, likelySpam]
        description: Which comments to list. Default published.
      search_terms: *search_terms
      max_results: *max_results
    query: *list_video_comments_query
    select: items
    paging: *paging
    result: *list_video_comments_result

  list_comment_replies:
    description: Lists the answers to one top-level comment.
    class: read
    scopes: *youtube_force_ssl_scope
    request: GET /youtube/v3/comments
    arguments:
      comment_id:
        type: string
        required: true
        as: parentId
        description: The top-level comment's id, from list_video_comments.
      max_results: *max_results
    query: *list_video_comments_query
    select: items
    paging: *paging
    result:
      - id: string
        snippet: { textDisplay: string, authorDisplayName: string, likeCount: integer, publishedAt: string }

  post_comment:
    description: Posts a public comment under a video in the user's name. To answer someone, use reply_to_comment.
    class: write
    scopes: *youtube_force_ssl_scope
    request: POST /youtube/v3/commentThreads
    arguments:
      video_id: { type: string, required: true, as: snippet.videoId, description: The video's id. }
      channel_id:
        type: string
        required: true
        as: snippet.channelId
        description: The id of the channel that the video is on, from get_videos.
      text:
        type: string
        required: true
        as: snippet.topLevelComment.snippet.textOriginal
        description: The comment.
    query: { part: snippet }
    result:
      id: string
      snippet:
        videoId: string
        totalReplyCount: integer
        topLevelComment:
          id: string
          snippet: { textDisplay: string, authorDisplayName: string, likeCount: integer, publishedAt: string }

  reply_to_comment:
    description: Answers a viewer's top-level comment publicly, within its thread.
    class: write
    scopes: *youtube_force_ssl_scope
    request: POST /youtube/v3/comments
    arguments:
      comment_id:
        type: string
        required: true
        as: snippet.parentId
        description: The top-level comment's id, from list_video_comments.
      text: &text { type: string, required: true, as: snippet.textOriginal, description: The text to publish. }
    query: { part: snippet }
    result: &reply_to_comment_result
      id: string
      snippet: { textDisplay: string, authorDisplayName: string, likeCount: integer, publishedAt: string }

  update_comment:
    description: Rewrites a comment or reply that the user posted.
    class: write
    scopes: *youtube_force_ssl_scope
    request: PUT /youtube/v3/comments
    arguments:
      comment_id: &comment_id { type: string, required: true, as: id, description: The comment's id. }
      text: *text
    query: { part: snippet }
    result: *reply_to_comment_result

  moderate_comments:
    description: >-
      Approves or holds for review comments that others left on the user's videos. To remove them, use
      reject_comments.
    class: write
    scopes: *youtube_force_ssl_scope
    request: POST /youtube/v3/comments/setModerationStatus
    arguments:
      comment_ids: &comment_ids
        type: array
        items: string
        required: true
        in: query
        as: id
        style: comma
        description: The comments' ids, from list_channel_comments.
      status:
        type: string
        required: true
        in: query
        as: moderationStatus
        enum: [published, heldForReview]
        description: Show them, or hide them until they are reviewed.
    result: { moderated: boolean }
    constants: { moderated: true }

  reject_comments:
    description: >-
      Removes other people's comments from the user's videos along with their replies, and can ban the authors. A
      rejected comment cannot be published again.
    class: destructive
    scopes: *youtube_force_ssl_scope
    request: POST /youtube/v3/comments/setModerationStatus
    arguments:
      comment_ids: *comment_ids
      ban_author:
        type: boolean
        in: query
        as: banAuthor
        description: Also reject whatever the authors write later. Default false.
    query: { moderationStatus: rejected }
    result: { rejected: boolean }
    constants: { rejected: true }

  delete_comment:
    description: Deletes a comment or reply that the user wrote. For someone else's, use reject_comments.
    class: destructive
    scopes: *youtube_force_ssl_scope
    request: DELETE /youtube/v3/comments
    arguments:
      comment_id: *comment_id
    result: { deleted: boolean }
    constants: { deleted: true }
