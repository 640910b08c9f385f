//! Who writes a value, besides Terraform. That decides whether it is better copied into the source or ignored.

use crate::eval::ValuePath;
use crate::syntax::quote;

/// Keys of annotations and labels that `kubectl` or a controller keeps rewriting, by their start.
const CONTROLLERS_KEYS: [&str; 9] = [
    "kubectl.kubernetes.io/",
    "deployment.kubernetes.io/",
    "autopilot.gke.io/",
    "cloud.google.com/neg-status",
    "cattle.io/",
    "field.cattle.io/",
    "argocd.argoproj.io/",
    "run.googleapis.com/client-",
    "run.googleapis.com/operation-id",
];

/// What a deployment or an autoscaler sets: the start of the type, and the last name on the path.
const DEPLOYED: [(&str, &[&str]); 9] = [
    ("kubernetes_", &["image", "replicas"]),
    ("aws_ecs_service", &["task_definition", "desired_count"]),
    ("aws_autoscaling_group", &["desired_capacity"]),
    ("aws_lambda_function", &["image_uri", "source_code_hash", "s3_key", "s3_object_version"]),
    ("aws_lambda_alias", &["function_version"]),
    ("google_cloud_run_", &["image", "client", "client_version", "revision"]),
    ("azurerm_container_app", &["image"]),
    ("azurerm_linux_", &["docker_image_name", "image_tag"]),
    ("azurerm_windows_", &["docker_image_name"]),
];

/// Whether a controller or a pipeline writes the value again and again, so that a copy of it is soon out of date.
pub fn is_rewritten_by_others(type_name: &str, path: &ValuePath) -> bool {
    let Some(last) = path.keys().last() else { return false };
    CONTROLLERS_KEYS.iter().any(|start| last.starts_with(start))
        || DEPLOYED.iter().any(|(start, names)| type_name.starts_with(start) && names.contains(&last))
}

/// For the path of a map: what its provider's block needs, to pass over one key in all resources.
pub fn provider_setting(type_name: &str, map: &str, key: &str) -> Option<String> {
    match (type_name.split('_').next()?, map) {
        ("aws", "tags") => Some(format!("ignore_tags {{ keys = [{}] }}", quote(key))),
        ("kubernetes", "annotations" | "labels") => {
            Some(format!("ignore_{map} = [{}]", quote(&format!("^{}$", regex::escape(key)))))
        }
        _ => None,
    }
}
