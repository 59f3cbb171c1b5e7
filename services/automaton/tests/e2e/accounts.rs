//! A connected account's life: listing, disabling, deleting and revoking at the provider.

use serde_json::{Value, json};

use crate::harness::{Client, Reply, assert_refused, result, text};
use crate::notes::{self, account, each, last_credential, list, refusal, sent};
use crate::oauth_server::{OAuthServer, initiate, sign_in};

async fn listed(backend: &Client, filter: Value) -> Vec<String> {
    each(&backend.rpc("Connections.ListConnectedAccounts", filter).await["connectedAccounts"], "id")
}

#[tokio::test]
async fn an_account_is_pending_until_the_provider_accepts_its_key() {
    let app = notes::start(notes::setup()).await;
    let (id, _) =
        initiate(&app, json!({ "toolkit": "notes", "entity_id": "ada", "auth_scheme": "api_key" })).await;
    let submit = |key: &str| json!({ "connected_account_id": id, "api_key": key });
    app.provider.in_turn(
        "GET /user",
        [
            Reply::json(json!({ "message": "Bad token" })).status(401),
            Reply::json(json!({ "id": 7, "login": "ada" })),
        ],
    );

    assert_eq!(refusal(&app, "Connections.SubmitApiKey", submit(" ")).await, "INVALID_REQUEST");
    assert_eq!(refusal(&app, "Connections.SubmitApiKey", submit("a-wrong-key")).await, "CREDENTIAL_REJECTED");
    assert_eq!(account(&app, &id).await["status"], "ACCOUNT_STATUS_PENDING");
    assert_refused(&list(&app, "ada").await, "ACCOUNT_NOT_CONNECTED", "notes");
    assert!(sent(&app).is_empty());

    let submitted = app.rpc("Connections.SubmitApiKey", submit("ada-secret-key\n")).await;
    assert_eq!(submitted["connectedAccount"]["status"], "ACCOUNT_STATUS_ACTIVE");
    assert_eq!(submitted["connectedAccount"]["identity"], json!({ "id": "7", "name": "ada" }));
    result(&list(&app, "ada").await);
    assert_eq!(last_credential(&app), "Bearer ada-secret-key");
    assert!(!submitted.to_string().contains("ada-secret-key"));
    assert!(!notes::is_stored(&app, "ada-secret-key") && !app.log().contains("ada-secret-key"));
}

#[tokio::test]
async fn a_key_is_replaced_only_by_another_of_the_same_person() {
    let (app, id) = notes::with_ada().await;
    let submit = |key: &str| json!({ "connected_account_id": id, "api_key": key });

    assert_eq!(
        refusal(&app, "Connections.SubmitApiKey", submit("bob-secret-key")).await,
        "IDENTITY_MISMATCH"
    );
    result(&list(&app, "ada").await);
    assert_eq!(last_credential(&app), "Bearer ada-secret-key");

    app.rpc("Connections.SubmitApiKey", submit("ada-newer-key")).await;
    result(&list(&app, "ada").await);
    assert_eq!(last_credential(&app), "Bearer ada-newer-key");
}

#[tokio::test]
async fn accounts_are_listed_newest_first_by_filter_and_page() {
    let (app, first) = notes::with_ada().await;
    let second = notes::connect(&app, "bob").await;
    let third = app.connect("ada").await;
    let (first, second, third) = (first.as_str(), second.as_str(), third.as_str());

    assert_eq!(listed(&app, json!({})).await, [third, second, first]);
    assert_eq!(listed(&app, json!({ "entity_id": "ada" })).await, [third, first]);
    assert_eq!(listed(&app, json!({ "toolkit": "notes" })).await, [second, first]);
    assert_eq!(listed(&app, json!({ "entity_id": "ada", "toolkit": "notes" })).await, [first]);

    let method = "Connections.ListConnectedAccounts";
    let page = app.rpc(method, json!({ "page_size": 2 })).await;
    assert_eq!(each(&page["connectedAccounts"], "id"), [third, second]);
    let page = app.rpc(method, json!({ "page_size": 2, "page_token": page["nextPageToken"] })).await;
    assert_eq!(each(&page["connectedAccounts"], "id"), [first]);
    assert_eq!(page["nextPageToken"], "");
    assert_eq!(refusal(&app, method, json!({ "page_token": "second" })).await, "INVALID_REQUEST");
}

#[tokio::test]
async fn an_entity_with_two_accounts_must_say_which() {
    let (app, personal) = notes::with_ada().await;
    let work = app.connect_with("notes", "ada", "work-secret-key").await;

    let unclear = list(&app, "ada").await;
    assert_refused(&unclear, "ACCOUNT_AMBIGUOUS", &personal);
    assert_refused(&unclear, "ACCOUNT_AMBIGUOUS", &work);
    assert!(sent(&app).is_empty());

    result(
        &app.try_call("notes.list_notes", json!({}), json!({ "connected_account_id": work })).await.unwrap(),
    );
    assert_eq!(last_credential(&app), "Bearer work-secret-key");
}

#[tokio::test]
async fn a_disabled_account_is_refused_even_just_after_a_call() {
    let (app, id) = notes::with_ada().await;
    let named = json!({ "connected_account_id": id });
    result(&list(&app, "ada").await);

    let disabled = app.rpc("Connections.DisableConnectedAccount", named.clone()).await;
    assert_eq!(disabled["connectedAccount"]["status"], "ACCOUNT_STATUS_DISABLED");
    assert_refused(&list(&app, "ada").await, "ACCOUNT_DISABLED", &id);
    let by_id = app.try_call("notes.list_notes", json!({}), named.clone()).await.unwrap();
    assert_refused(&by_id, "ACCOUNT_DISABLED", &id);
    assert_eq!(sent(&app).len(), 1);
    assert_eq!(app.rpc("Connections.DisableConnectedAccount", named.clone()).await, disabled);

    app.rpc("Connections.EnableConnectedAccount", named).await;
    result(&list(&app, "ada").await);
}

#[tokio::test]
async fn deleting_revokes_the_token_and_ends_all_use() {
    let (app, _server) = OAuthServer::start(notes::setup()).await;
    let named = json!({ "connected_account_id": sign_in(&app, "ada").await });
    result(&list(&app, "ada").await);

    let deleted = app.rpc("Connections.DeleteConnectedAccount", named.clone()).await;
    assert_eq!(deleted["connectedAccount"]["status"], "ACCOUNT_STATUS_DELETED");
    assert_eq!(deleted["revokedAtProvider"], true);
    let revocations = app.provider.seen("POST /revoke");
    assert_eq!(revocations.len(), 1);
    assert_eq!(revocations[0].param("token").unwrap(), "ada-refresh-1");

    assert_refused(&list(&app, "ada").await, "ACCOUNT_NOT_CONNECTED", "notes");
    assert_eq!(refusal(&app, "Connections.GetConnectedAccount", named).await, "NOT_FOUND");
    assert_eq!(sent(&app).len(), 1);
}

#[tokio::test]
async fn a_provider_that_is_down_cannot_keep_an_account_alive() {
    let (app, _server) = OAuthServer::start(notes::setup()).await;
    let named = json!({ "connected_account_id": sign_in(&app, "ada").await });
    app.provider.on("POST /revoke", Reply::bytes("down").status(503));

    assert_eq!(
        app.rpc("Connections.DeleteConnectedAccount", named.clone()).await["revokedAtProvider"],
        false
    );
    assert_eq!(refusal(&app, "Connections.GetConnectedAccount", named).await, "NOT_FOUND");
}

#[tokio::test]
async fn accounts_are_deleted_in_bulk_by_entity_toolkit_or_project() {
    let (app, _server) = OAuthServer::start(notes::setup()).await;
    let other = app.new_project("other").await;
    let kept = notes::connect(&other, "ada").await;
    for entity in ["ada", "bob"] {
        sign_in(&app, entity).await;
        app.connect(entity).await;
    }
    let method = "Connections.DeleteConnectedAccounts";
    assert_eq!(refusal(&app, method, json!({})).await, "INVALID_REQUEST");

    let steps = [
        (json!({ "entity_id": "ada" }), 2, 1, 2),
        (json!({ "toolkit": "notes" }), 1, 1, 1),
        (json!({ "all": true }), 1, 0, 0),
    ];
    for (filter, deleted, revoked, left) in steps {
        assert_eq!(
            app.rpc(method, filter).await,
            json!({ "deleted": deleted, "revokedAtProvider": revoked })
        );
        assert_eq!(listed(&app, json!({})).await.len(), left);
    }
    assert_eq!(text(&account(&other, &kept).await, "/status"), "ACCOUNT_STATUS_ACTIVE");
}
